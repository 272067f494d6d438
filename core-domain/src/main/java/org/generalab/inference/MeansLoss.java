package org.generalab.inference;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.learning.Cohort;
import org.generalab.learning.Schedule;
import org.generalab.learning.Simulator;
import org.generalab.parameters.Values;

/** The summed squared difference between the shares of answers to each pattern and a model's probabilities after training. */
public final class MeansLoss implements Objective {
    private final Simulator simulator;
    private final Cohort members;
    private final List<Schedule.Sequence> orders;
    private final int[] asked;

    /** [pattern][category]; NaN where nobody answered. */
    private final double[][] observed;

    private final int[] foldOf;

    /** With two categories the second share says nothing new. */
    private final int columns;

    /** The orders are of equal length, and only teach. Each gets so many members of its own. */
    public MeansLoss(
            Simulator simulator,
            Cohort members,
            List<Schedule.Sequence> orders,
            double[][] observed,
            ToIntFunction<Stimulus> fold) {
        this.simulator = simulator;
        this.members = members;
        this.observed = observed;
        this.orders =
                orders.stream().map(order -> order.thenTesting(observed.length)).toList();
        int first = orders.get(0).steps().size();
        asked = IntStream.range(first, first + observed.length).toArray();
        foldOf = simulator.design().profiled().stream().mapToInt(fold).toArray();
        columns = observed[0].length == 2 ? 1 : observed[0].length;
    }

    private MeansLoss(MeansLoss same, Cohort members) {
        this.members = members;
        simulator = same.simulator;
        observed = same.observed;
        orders = same.orders;
        asked = same.asked;
        foldOf = same.foldOf;
        columns = same.columns;
    }

    @Override
    public Objective rough() {
        Cohort few = Objective.few(members, orders.size());
        return few.size() == members.size() ? this : new MeansLoss(this, few);
    }

    @Override
    public double[] losses(List<Values> candidates, int[] folds) {
        double[][][] predicted = predictions(candidates);
        double[] losses = new double[predicted.length];
        Arrays.setAll(
                losses,
                c -> Sums.of(
                        observed.length,
                        s -> ((folds[c] >> foldOf[s]) & 1) == 0
                                ? 0
                                : Sums.squaredGap(Arrays.copyOf(observed[s], columns), predicted[c][s])));
        return losses;
    }

    /** The mean probabilities, as [candidate][pattern][category]. */
    public double[][][] predictions(List<Values> candidates) {
        double[][][] means = new double[candidates.size()][observed.length][observed[0].length];
        int each = members.size();
        double share = 1.0 / (each * orders.size());
        int batch = Simulator.batch(means.length, each * orders.size());
        for (int from = 0; from < means.length; from += batch) {
            double[][][] own = Arrays.copyOfRange(means, from, Math.min(means.length, from + batch));
            Cohort cohort =
                    members.trying(candidates.subList(from, from + own.length)).repeated(orders.size());
            boolean[] diverged = simulator.run(cohort, orders, asked, (s, probabilities) -> {
                for (int k = 0; k < probabilities.length; k++) {
                    for (int l = 0; l < cohort.size(); l++) {
                        own[l / each % own.length][s][k] += share * probabilities[k][l];
                    }
                }
            });
            IntStream.range(0, diverged.length)
                    .filter(l -> diverged[l])
                    .forEach(l -> Arrays.stream(own[l / each % own.length])
                            .forEach(pattern -> Arrays.fill(pattern, Double.NaN)));
        }
        return means;
    }

    /** A pattern's shares sum to 1, so the last is not counted. */
    @Override
    public int observations() {
        return (observed[0].length - 1)
                * (int) Arrays.stream(observed)
                        .filter(shares -> !Double.isNaN(shares[0]))
                        .count();
    }

    @Override
    public double mastery(Values candidate) {
        return Mastery.after(orders.get(0), simulator, members.trying(List.of(candidate)));
    }
}
