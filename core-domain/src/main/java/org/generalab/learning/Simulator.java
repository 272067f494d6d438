package org.generalab.learning;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.generalab.experiment.Design;
import org.generalab.numeric.Seed;
import org.jspecify.annotations.Nullable;

/** A model made ready for one design, which answers sequences of trials by the choice rule. Threads may share it. */
public final class Simulator {
    /** The size of cohort that runs fastest: long enough to hide each loop's start-up, and short enough to stay in cache. */
    public static final int LANES = 256;

    private static final int MOST_KNOWN = 512;

    /** Hears the answers to the steps that were asked about. */
    @FunctionalInterface
    public interface Listener {
        /** The probabilities are [category][lane], before any learning on that step. They must not be changed. */
        void hear(int asked, double[][] probabilities);
    }

    private final ChosenModel chosen;
    private final Design design;
    private final Function<Cohort, Learners> start;

    public Simulator(ChosenModel chosen, Design design) {
        this.chosen = chosen;
        this.design = design;
        start = chosen.model().learners(design, chosen.settings());
    }

    public ChosenModel chosen() {
        return chosen;
    }

    public Design design() {
        return design;
    }

    /** So many members of a population, numbered from {@code first}. */
    public Cohort cohort(Seed population, int first, int size) {
        return new Cohort(chosen.settings(), population, first, size);
    }

    /** The members that stand for the model: one if its learners are alike, and otherwise so many. */
    public Cohort members(Seed population, int learners) {
        return cohort(population, 0, chosen.model().exact() || chosen.model().stochastic() ? learners : 1);
    }

    /** How many of some items to run at once, if each takes so many lanes, so that batches are even and about {@link #LANES} long. */
    public static int batch(int items, int lanesEach) {
        int most = Math.max(1, LANES / lanesEach);
        int batches = Math.max(1, (items + most - 1) / most);
        return Math.max(1, (items + batches - 1) / batches);
    }

    /**
     * Takes a cohort through some sequences at once, each of which has an equal run of its lanes. They must teach on the
     * same steps.
     *
     * @param asked steps, in rising order
     * @return for each lane, whether its learner diverged
     */
    public boolean[] run(Cohort cohort, List<Schedule.Sequence> sequences, int[] asked, Listener listener) {

        Learners learners = start.apply(cohort);
        ChoiceRule rule = new ChoiceRule(
                cohort, chosen.model().graded(), design.categories().size());
        Shown shown = new Shown(cohort.size());
        List<Schedule.Step> steps = sequences.get(0).steps();
        // On one sequence, an answer holds until something new is learned.
        boolean alike = sequences.size() == 1;
        boolean onceIsEnough = alike && chosen.model().ignoresRepeats();
        double[][][] given =
                new double[alike ? Math.min(MOST_KNOWN, design.stimuli().size()) : 0][][];
        BitSet holding = new BitSet();
        BitSet taught = new BitSet();
        for (int step = 0, next = 0; next < asked.length; step++) {
            int stimulus = steps.get(step).stimulus();
            boolean teaches = steps.get(step).teaches() && !(onceIsEnough && taught.get(stimulus));
            boolean known = holding.get(stimulus);
            if (teaches || (asked[next] == step && !known)) {
                shown.show(sequences, step);
                learners.see(shown);
            }
            if (asked[next] == step) {
                double[][] probabilities = known ? given[stimulus] : rule.apply(learners.supports(shown));
                if (!teaches && !known && stimulus < given.length) {
                    given[stimulus] = copy(probabilities, given[stimulus]);
                    holding.set(stimulus);
                }
                listener.hear(next++, probabilities);
            }
            if (teaches) {
                learners.learn(shown);
                taught.set(stimulus);
                holding.clear();
            }
        }
        boolean[] diverged = new boolean[cohort.size()];
        for (int l = 0; l < diverged.length; l++) {
            diverged[l] = learners.diverged(l);
        }
        return diverged;
    }

    private static double[][] copy(double[][] rows, double @Nullable [][] spare) {
        double[][] into = spare != null ? spare : new double[rows.length][rows[0].length];
        for (int k = 0; k < rows.length; k++) {
            System.arraycopy(rows[k], 0, into[k], 0, rows[k].length);
        }
        return into;
    }
}
