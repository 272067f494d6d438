package org.generalab.network;

/**
 * When a network stops learning: once its measure is at most the criterion, or else after {@code trials} presentations.
 * With a criterion, running out of trials is a failure.
 */
public record Stop(Measure measure, double criterion, long trials) {
    /** What is compared with the criterion after each epoch. */
    public enum Measure {
        /** Nothing: training has a fixed length. */
        NONE,
        /** The summed squared error of the epoch's answers as they were given, which is how people are scored. */
        RUNNING_SSE,
        /** The summed squared error with learning off, also measured before the first epoch. */
        SSE,
        /** The number of outputs on the wrong side of ½ with learning off, also measured before the first epoch. */
        WRONG_ANSWERS
    }

    public Stop {
        if (trials < 0 || Double.isNaN(criterion)) {
            throw new IllegalArgumentException("No such stopping rule");
        }
    }

    public static Stop afterTrials(long trials) {
        return new Stop(Measure.NONE, Double.NEGATIVE_INFINITY, trials);
    }

    boolean measuresWithLearningOff() {
        return measure == Measure.SSE || measure == Measure.WRONG_ANSWERS;
    }
}
