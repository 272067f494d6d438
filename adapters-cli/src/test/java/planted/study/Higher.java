package planted.study;

/** Closes a cycle on purpose. */
public record Higher(planted.experiment.Impure lower) {}
