package org.generalab.inference;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.comparison.Interval;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Lanes;
import org.generalab.numeric.Seed;

/**
 * How often each model wins when each is true. Matrices are [generating model][winner], and a tie is shared.
 *
 * @param logEvidence [generating model][simulated participant][fitted model]
 */
public record Confusion(List<List<double[]>> logEvidence) {
    /** A smaller gap, in nats, is rounding. */
    private static final double TIE = 1e-9;

    private static final int RESAMPLES = 200;

    /** For single participants. */
    public List<List<Double>> ofPeople() {
        return logEvidence.stream()
                .map(people -> {
                    double[] wins = new double[logEvidence.size()];
                    people.forEach(logs -> credit(logs, wins));
                    return shares(wins, people.size());
                })
                .toList();
    }

    /** For experiments of 1, 2, ... participants, drawn with replacement, whose log evidences add. */
    public List<List<List<Double>>> ofExperiments(int largest, int experiments, Seed seed) {
        int models = logEvidence.size();
        double[][][] wins = new double[largest][models][models];
        for (int m = 0; m < models; m++) {
            List<double[]> people = logEvidence.get(m);
            Draws draws = seed.draws();
            for (int e = 0; e < experiments; e++) {
                double[] sum = new double[models];
                for (double[][] size : wins) {
                    Lanes.multiplyAdd(sum, sum, people.get(draws.below(people.size())), 1, models);
                    credit(sum, size[m]);
                }
            }
        }
        return Arrays.stream(wins)
                .map(size ->
                        Arrays.stream(size).map(row -> shares(row, experiments)).toList())
                .toList();
    }

    /**
     * How far a model's share of its own experiments might move with another set of simulated participants: the middle 95%
     * over bootstrap samples of them.
     */
    public Interval ownShare(int model, int participants, Seed seed) {
        List<double[]> people = logEvidence.get(model);
        Draws draws = seed.draws();
        return Objects.requireNonNull(Interval.percentile(DoubleStream.generate(() -> {
                    List<double[]> pool = Stream.generate(() -> people.get(draws.below(people.size())))
                            .limit(people.size())
                            .toList();
                    double[] wins = new double[logEvidence.size()];
                    for (int e = 0; e < RESAMPLES; e++) {
                        double[] sum = new double[wins.length];
                        for (int i = 0; i < participants; i++) {
                            Lanes.multiplyAdd(sum, sum, pool.get(draws.below(pool.size())), 1, sum.length);
                        }
                        credit(sum, wins);
                    }
                    return wins[model] / RESAMPLES;
                })
                .limit(RESAMPLES)
                .toArray()));
    }

    /** [winner][generating model], with equal priors. The row of a model that never wins is empty. */
    public static List<List<Double>> inverted(List<List<Double>> confusion) {
        return IntStream.range(0, confusion.size())
                .mapToObj(winner ->
                        confusion.stream().mapToDouble(row -> row.get(winner)).toArray())
                .map(column -> Sums.of(column) == 0 ? List.<Double>of() : shares(column, Sums.of(column)))
                .toList();
    }

    private static void credit(double[] logs, double[] wins) {
        double most = Double.NEGATIVE_INFINITY;
        for (double log : logs) {
            most = Math.max(most, log);
        }
        int tied = 0;
        for (double log : logs) {
            tied += log >= most - TIE ? 1 : 0;
        }
        for (int m = 0; m < logs.length; m++) {
            wins[m] += logs[m] >= most - TIE ? 1.0 / tied : 0;
        }
    }

    private static List<Double> shares(double[] counts, double total) {
        return Arrays.stream(counts).map(count -> count / total).boxed().toList();
    }
}
