package org.generalab.learning;

/** A run of consecutive learners of one population: those numbered from {@code first}. */
public record Cohort(Settings settings, Seed population, int first, int size) {
    /** The key of one of its learners, numbered from 0 within the cohort. */
    public Seed seed(int learner) {
        return population.child((long) first + learner);
    }

    /** A learner's value of a parameter: the one given, or else its own draw from the prior. */
    public double value(Parameter parameter, int learner) {
        Parameter.Prior prior = parameter.prior();
        return prior == null || settings.has(parameter)
                ? settings.number(parameter)
                : prior.at(seed(learner).child(parameter.name()).draws().uniform());
    }
}
