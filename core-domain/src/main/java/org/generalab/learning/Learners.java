package org.generalab.learning;

/**
 * A cohort going through trials, one learner to a lane. A trial is {@link #see}, then {@link #supports} if an answer is
 * wanted, then {@link #learn} if the category is shown.
 */
public interface Learners {
    /** The support for a category that is ruled out. */
    double NEVER = -1e30;

    /** Does the work that answering and learning share. It changes nothing that lasts. */
    default void see(Shown shown) {}

    /** The logarithm of each category's response strength, as [category][lane], valid until the next call. */
    double[][] supports(Shown shown);

    /** Learns that each lane's stimulus, which is a training pattern, has its category. */
    void learn(Shown shown);

    /** Whether a learner's weights have overflowed. */
    default boolean diverged(int lane) {
        return false;
    }
}
