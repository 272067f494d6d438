package org.generalab.inference;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Trial;
import org.generalab.learning.Cohort;
import org.generalab.learning.Schedule;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Elementary;
import org.generalab.numeric.Lanes;
import org.generalab.parameters.Values;

/**
 * Minus the log probability of one person's answers, when the model goes through that person's own trials:
 *
 * <pre>-ln mean over members z of Π_t P_z(answer_t | the trials before t)</pre>
 *
 * Every candidate has the same members. One that diverges explains nothing.
 */
public final class AnswerLoss implements Objective {
    /** Probabilities that can be multiplied before their product might underflow. */
    private static final int RUN = 12;

    private final Simulator simulator;
    private final Cohort members;
    private final Schedule.Sequence sequence;
    private final int[] steps;
    private final int[] answers;
    private final int[] foldOf;

    /** Scores the trials that pass a test, which must have answers. The design must have every pattern that the person saw. */
    public AnswerLoss(
            Simulator simulator,
            Cohort members,
            Participant person,
            Predicate<Trial> scored,
            ToIntFunction<Stimulus> fold) {
        this.simulator = simulator;
        this.members = members;
        List<Trial> trials = person.trials();
        sequence = Schedule.Sequence.of(trials, simulator.design());
        steps = IntStream.range(0, trials.size())
                .filter(t -> scored.test(trials.get(t)))
                .toArray();
        answers = Arrays.stream(steps)
                .map(t -> simulator.design().categories().indexOf(trials.get(t).response()))
                .toArray();
        foldOf = Arrays.stream(steps)
                .map(t -> fold.applyAsInt(trials.get(t).stimulus()))
                .toArray();
    }

    @Override
    public double[] losses(List<Values> candidates, int[] folds) {
        double[] losses = new double[candidates.size()];
        int each = members.size();
        int batch = Simulator.batch(candidates.size(), each);
        for (int from = 0; from < losses.length; from += batch) {
            List<Values> tried = candidates.subList(from, Math.min(losses.length, from + batch));
            double[][] logs = logLikelihoods(members.trying(tried));
            for (int c = 0; c < tried.size(); c++) {
                double[] own = new double[each];
                for (int f = 0; f < FOLDS; f++) {
                    for (int m = 0; m < each && ((folds[from + c] >> f) & 1) == 1; m++) {
                        own[m] += logs[f][c * each + m];
                    }
                }
                losses[from + c] = -Elementary.logMeanExp(own);
            }
        }
        return losses;
    }

    /** [fold][lane]. */
    private double[][] logLikelihoods(Cohort cohort) {
        int n = cohort.size();
        double[][] logs = new double[FOLDS][n];
        double[][] products = new double[FOLDS][n];
        Arrays.stream(products).forEach(product -> Arrays.fill(product, 1));
        int[] factors = new int[FOLDS];
        boolean[] diverged = simulator.run(cohort, List.of(sequence), steps, (i, probabilities) -> {
            int f = foldOf[i];
            Lanes.multiply(products[f], products[f], probabilities[answers[i]], n);
            if (++factors[f] % RUN == 0) {
                bank(logs[f], products[f]);
            }
        });
        for (int f = 0; f < FOLDS; f++) {
            bank(logs[f], products[f]);
            for (int l = 0; l < n; l++) {
                logs[f][l] = diverged[l] || Double.isNaN(logs[f][l]) ? Double.NEGATIVE_INFINITY : logs[f][l];
            }
        }
        return logs;
    }

    private static void bank(double[] log, double[] product) {
        for (int l = 0; l < log.length; l++) {
            log[l] += Elementary.log(product[l]);
            product[l] = 1;
        }
    }

    /** -ln P(held out | the rest), so the other answers also tell which members are like this person. */
    @Override
    public double heldOut(Values candidate, int folds) {
        double[] losses = losses(List.of(candidate, candidate), new int[] {EVERY_FOLD, EVERY_FOLD & ~folds});
        return losses[0] - losses[1];
    }

    @Override
    public int observations() {
        return steps.length;
    }

    @Override
    public double mastery(Values candidate) {
        return Mastery.after(sequence, simulator, members.trying(List.of(candidate)));
    }
}
