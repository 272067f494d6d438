package org.generalab.learning;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;

/** Lanes filled by learners that are written one at a time, for models whose state does not fit in rows. */
public final class OneByOne implements Learners {
    /** One learner. Stimuli are indices into the design's, and a trial goes as {@link Learners} says. */
    public interface Learner {
        /** Does the work that answering and learning share. */
        default void see(int stimulus) {}

        /** The logarithm of a category's response strength. */
        double support(int stimulus, int category);

        /** Learns a training pattern's category. */
        void learn(int stimulus, int category);
    }

    private final Learner[] learners;
    private final int[] categories;
    private final double[][] supports;

    private OneByOne(Design design, Learner[] learners) {
        this.learners = learners;
        categories = design.training().stream().mapToInt(Design.Item::category).toArray();
        supports = new double[design.categories().size()][learners.length];
    }

    /** A cohort, given what makes each of its numbered learners. */
    public static Learners of(Design design, Cohort cohort, IntFunction<Learner> learner) {
        return new OneByOne(
                design, IntStream.range(0, cohort.size()).mapToObj(learner).toArray(Learner[]::new));
    }

    @Override
    public void see(Shown shown) {
        for (int l = 0; l < learners.length; l++) {
            learners[l].see(shown.stimulus(l));
        }
    }

    @Override
    public double[][] supports(Shown shown) {
        for (int k = 0; k < supports.length; k++) {
            for (int l = 0; l < learners.length; l++) {
                supports[k][l] = learners[l].support(shown.stimulus(l), k);
            }
        }
        return supports;
    }

    @Override
    public void learn(Shown shown) {
        for (int l = 0; l < learners.length; l++) {
            learners[l].learn(shown.stimulus(l), categories[shown.stimulus(l)]);
        }
    }
}
