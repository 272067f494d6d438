package org.generalab.inference;

import java.util.List;
import org.generalab.learning.Cohort;
import org.generalab.parameters.Values;

/** How badly a model matches one person or one group. The data are dealt into folds, so that some can be held out. */
public interface Objective {
    int FOLDS = 4;

    /** The fewest members that a search uses, and how many times as many may score. */
    int ROUGH = 32;

    /** A set of folds has a bit for each. */
    int EVERY_FOLD = (1 << FOLDS) - 1;

    /** Each candidate's loss on its own set of folds; NaN or infinite if its learners diverge. */
    double[] losses(List<Values> candidates, int[] folds);

    default double loss(Values candidate, int folds) {
        return losses(List.of(candidate), new int[] {folds})[0];
    }

    /** The loss on some folds, of a candidate that was fitted to the others. */
    default double heldOut(Values candidate, int folds) {
        return loss(candidate, folds);
    }

    /** The same with fewer members, where learners differ by chance: quick enough to search, but not to score. */
    Objective rough();

    /** The members of a rough objective, for each of so many trial orders: a thirty-second of them, and at least 32 in all. */
    static Cohort few(Cohort members, int orders) {
        int wanted = Math.max((ROUGH + orders - 1) / orders, members.size() / ROUGH);
        return members.part(0, Math.min(members.size(), wanted));
    }

    /** How much higher a log loss would be with a quarter of the members. While this is large, more would lower it further. */
    default double gainFromMembers(Values candidate) {
        return 0;
    }

    /** The number of answers or means that the loss is about. */
    int observations();

    /** How far a candidate has risen from guessing (0) to always being right (1) on the training patterns, by the end. */
    double mastery(Values candidate);
}
