package planted.misc;

/** Belongs to no module, on purpose. */
public record Stray() {}
