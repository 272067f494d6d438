package org.generalab.threshold;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Lanes;

/**
 * What solutions answer to untrained patterns, by sampling. Each unit's weights and bias on ±1 inputs are drawn from a
 * spherical Gaussian, given that the unit makes its split, by a hit-and-run walk (Smith 1984) from one that does.
 */
public final class RandomWeights {
    public static final String DISTRIBUTION =
            "solutions equally likely, and each unit's weights Gaussian given its split of the training patterns";

    private static final int STEPS_PER_WEIGHT = 25;

    private RandomWeights() {}

    /** The profile of one random network with a solution's hidden layer. */
    public static Profile profile(
            Dichotomy problem, long[] layer, List<Stimulus> probes, List<String> categories, Draws draws) {
        long[] points = Dichotomy.points(probes);
        long[] codes = new long[points.length];
        for (int u = 0; u < layer.length; u++) {
            double[] weights = draw(problem.split(layer[u]), draws);
            for (int p = 0; p < points.length; p++) {
                codes[p] |= net(weights, points[p]) > 0 ? 1L << u : 0;
            }
        }
        double[] output = draw(problem.behind(layer), draws);
        return new Profile(categories, points.length, p -> net(output, codes[p]) > 0 ? 0 : 1);
    }

    private static double net(double[] weights, long pattern) {
        double sum = weights[weights.length - 1];
        for (int i = 0; i < weights.length - 1; i++) {
            sum += (pattern >> i & 1) == 1 ? weights[i] : -weights[i];
        }
        return sum;
    }

    /** Only the weights' direction matters, so a uniform point of the unit ball serves for a Gaussian one. */
    private static double[] draw(Dichotomy split, Draws draws) {
        ThresholdUnit start = Separability.separate(split).orElseThrow();
        double sum =
                (double) start.weights().stream().mapToLong(weight -> weight).sum();
        double[] w = DoubleStream.concat(
                        start.weights().stream().mapToDouble(weight -> (double) weight),
                        DoubleStream.of(sum + 1 - 2.0 * (double) start.threshold()))
                .toArray();
        double length = Math.sqrt(dot(w, w));
        Arrays.setAll(w, i -> 0.9 * w[i] / length);
        double[] direction = new double[w.length];
        for (int step = 0; step < STEPS_PER_WEIGHT * w.length; step++) {
            Arrays.setAll(direction, i -> draws.symmetric(1)); // any symmetric choice of direction will do
            double along = dot(w, direction) / dot(direction, direction);
            double half = Math.sqrt(along * along + Math.max(0, 1 - dot(w, w)) / dot(direction, direction));
            double low = -along - half;
            double high = -along + half;
            for (long point : split.points()) {
                double crossing = -net(w, point) / net(direction, point);
                low = crossing < 0 ? Math.max(low, crossing) : low;
                high = crossing > 0 ? Math.min(high, crossing) : high;
            }
            Lanes.multiplyAdd(w, w, direction, low + (high - low) * draws.uniform(), w.length);
        }
        return w;
    }

    private static double dot(double[] a, double[] b) {
        return Sums.of(a.length, i -> a[i] * b[i]);
    }
}
