package org.generalab.inference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.generalab.experiment.Sums;
import org.generalab.learning.ChoiceRule;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Elementary;
import org.generalab.numeric.Lanes;
import org.generalab.numeric.Seed;

/**
 * What one person's answers to some patterns tell about which model they follow, in bits, with equal priors:
 *
 * <pre>H(mean_m P_m) - mean_m H(P_m)</pre>
 *
 * P_m is over whole profiles: the mean over a model's members of the product over patterns.
 */
public final class Information {
    /** The most profiles that a set of patterns may have. */
    public static final int MOST_PROFILES = 1 << 14;

    /** One model's members: their weights, and their probabilities as [pattern][category][member]. */
    public record Answers(double[] weights, double[][][] probabilities) {}

    private final List<Answers> models;

    public Information(List<Answers> models) {
        this.models = models;
    }

    /** The information in one answer to each pattern. Every profile is visited. */
    public double of(List<Integer> patterns) {
        double[][][] products = new double[patterns.size() + 1][models.size()][];
        for (int m = 0; m < models.size(); m++) {
            double[] weights = models.get(m).weights();
            for (double[][] depth : products) {
                depth[m] = weights.clone();
            }
            Lanes.scale(products[0][m], 1 / Sums.of(weights), weights.length);
        }
        return Math.max(0, below(patterns, 0, products) / StrictMath.log(2));
    }

    private double below(List<Integer> patterns, int depth, double[][][] products) {
        if (depth == patterns.size()) {
            double mean = 0;
            double own = 0;
            for (double[] members : products[depth]) {
                double p = Lanes.total(members);
                mean += p / models.size();
                own += p * Elementary.log(p) / models.size();
            }
            return own - mean * Elementary.log(mean);
        }
        int pattern = patterns.get(depth);
        double sum = 0;
        for (int k = 0; k < models.get(0).probabilities()[pattern].length; k++) {
            for (int m = 0; m < models.size(); m++) {
                Lanes.multiply(
                        products[depth + 1][m],
                        products[depth][m],
                        models.get(m).probabilities()[pattern][k],
                        products[depth][m].length);
            }
            sum += below(patterns, depth + 1, products);
        }
        return sum;
    }

    /** Adds, one at a time, the candidate that tells most together with those chosen already. */
    public List<Integer> greedy(List<Integer> candidates, int count) {
        List<Integer> chosen = new ArrayList<>();

        List<Integer> left = new ArrayList<>(candidates);
        while (chosen.size() < count && !left.isEmpty()) {
            double[] gains = left.stream()
                    .mapToDouble(pattern -> of(
                            Stream.concat(chosen.stream(), Stream.of(pattern)).toList()))
                    .toArray();
            chosen.add(left.remove(Sums.largestAt(gains)));
        }
        return chosen;
    }

    /**
     * The information in so many answers to each of any number of patterns: log K less the mean entropy of the posterior,
     * over so many simulated people from each of the K models.
     */
    public double sampled(List<Integer> patterns, int answers, int people, Seed seed) {
        List<double[][][]> logs = models.stream()
                .map(model -> patterns.stream()
                        .map(s -> Arrays.stream(model.probabilities()[s])
                                .map(Information::logs)
                                .toArray(double[][]::new))
                        .toArray(double[][][]::new))
                .toList();
        List<double[]> priors = models.stream()
                .map(Answers::weights)
                .map(weights -> {
                    double mean = Sums.mean(weights);
                    return logs(
                            Arrays.stream(weights).map(weight -> weight / mean).toArray());
                })
                .toList();
        double entropy = 0;
        for (int generator = 0; generator < models.size(); generator++) {
            Answers truth = models.get(generator);
            for (int person = 0; person < people; person++) {
                Draws draws = seed.child(person).draws();
                int member = draws.weighted(truth.weights());
                List<double[]> sums = priors.stream().map(double[]::clone).toList();
                for (int i = 0; i < patterns.size() * answers; i++) {
                    int k = ChoiceRule.answer(
                            truth.probabilities()[patterns.get(i / answers)], member, draws.uniform());
                    for (int m = 0; m < sums.size(); m++) {
                        Lanes.multiplyAdd(sums.get(m), sums.get(m), logs.get(m)[i / answers][k], 1, sums.get(m).length);
                    }
                }
                for (double p : Selection.posterior(
                        sums.stream().mapToDouble(Elementary::logMeanExp).toArray())) {
                    entropy -= p * Elementary.log(p);
                }
            }
        }
        return Math.max(0, StrictMath.log(models.size()) - entropy / (people * models.size())) / StrictMath.log(2);
    }

    private static double[] logs(double[] values) {
        return Arrays.stream(values).map(Elementary::log).toArray();
    }
}
