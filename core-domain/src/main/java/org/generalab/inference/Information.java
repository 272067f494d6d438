package org.generalab.inference;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Elementary;
import org.generalab.numeric.Lanes;

/**
 * What one person's answers to some patterns tell about which model they follow, in bits, with equal priors:
 *
 * <pre>H(mean_m P_m) - mean_m H(P_m)</pre>
 *
 * P_m is over whole profiles: the mean over a model's members of the product over patterns. Every profile is visited.
 */
public final class Information {
    /** The most profiles that a set of patterns may have. */
    public static final int MOST_PROFILES = 1 << 14;

    /** One model's members: their weights, and their probabilities as [pattern][category][member]. */
    public record Answers(double[] weights, double[][][] probabilities) {}

    /** Patterns in the order that they were chosen, and their information together. */
    public record Choice(List<Integer> patterns, double bits) {}

    private final List<Answers> models;

    public Information(List<Answers> models) {
        this.models = models;
    }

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
    public Choice greedy(List<Integer> candidates, int count) {
        List<Integer> chosen = new ArrayList<>();
        double bits = 0;
        List<Integer> left = new ArrayList<>(candidates);
        while (chosen.size() < count && !left.isEmpty()) {
            double[] gains = left.stream()
                    .mapToDouble(pattern -> of(
                            Stream.concat(chosen.stream(), Stream.of(pattern)).toList()))
                    .toArray();
            int best = IntStream.range(0, gains.length)
                    .reduce((a, b) -> gains[b] > gains[a] ? b : a)
                    .orElseThrow();
            chosen.add(left.remove(best));
            bits = gains[best];
        }
        return new Choice(chosen, bits);
    }
}
