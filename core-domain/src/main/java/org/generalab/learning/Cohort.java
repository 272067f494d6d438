package org.generalab.learning;

/** A run of consecutive learners of one population: those numbered from {@code first}. */
public record Cohort(Settings settings, Seed population, int first, int size) {
    /** The key of one of its learners, numbered from 0 within the cohort. */
    public Seed seed(int learner) {
        return population.child((long) first + learner);
    }
}
