package org.generalab.learning;

import java.util.Arrays;

/**
 * What training took.
 *
 * @param presentations by all learners, failed ones too
 * @param memberPresentations by those that became members
 * @param errorSums at each of the {@link Checkpoints}, the members' mean squared errors in that epoch, summed
 */
public record Effort(
        int learners,
        int diverged,
        int neverReachedCriterion,
        long presentations,
        long memberPresentations,
        double[] errorSums) {
    public static Effort untrained(int learners) {
        return new Effort(learners, 0, 0, 0, 0, new double[0]);
    }

    public int members() {
        return learners - diverged - neverReachedCriterion;
    }

    public Effort plus(Effort other) {
        double[] sums = Arrays.copyOf(errorSums, Math.max(errorSums.length, other.errorSums.length));
        for (int i = 0; i < other.errorSums.length; i++) {
            sums[i] += other.errorSums[i];
        }
        return new Effort(
                learners + other.learners,
                diverged + other.diverged,
                neverReachedCriterion + other.neverReachedCriterion,
                presentations + other.presentations,
                memberPresentations + other.memberPresentations,
                sums);
    }
}
