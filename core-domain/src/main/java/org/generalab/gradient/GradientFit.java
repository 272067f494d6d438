package org.generalab.gradient;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Sums;

/**
 * The fit of response = a + b × output, with b ≥ 0, by the best of a network's levels of training.
 *
 * @param level the one with the least squared error
 * @param heldOutRmse from leaving out one stimulus at a time; the level, a and b are all chosen without it
 */
public record GradientFit(int level, double a, double b, double rmse, double heldOutRmse) {
    /** Fewer responses leave nothing to hold out. */
    public static final int FEWEST_RESPONSES = 4;

    /** Fits responses, in which NaN is missing, given the network's gradient at each level. */
    public static GradientFit of(double[] responses, List<double[]> levels) {
        int[] given = IntStream.range(0, responses.length)
                .filter(s -> !Double.isNaN(responses[s]))
                .toArray();
        double heldOut = Sums.of(given.length, left -> {
            GradientFit rest = best(
                    responses,
                    levels,
                    IntStream.range(0, given.length)
                            .filter(i -> i != left)
                            .map(i -> given[i])
                            .toArray());
            double error = responses[given[left]] - rest.predict(levels.get(rest.level)[given[left]]);
            return error * error;
        });
        GradientFit all = best(responses, levels, given);
        return new GradientFit(all.level, all.a, all.b, all.rmse, Math.sqrt(heldOut / given.length));
    }

    /** The fit of a constant, which any useful model must beat. */
    public static GradientFit flat(double[] responses) {
        return of(responses, List.of(new double[responses.length]));
    }

    public double predict(double output) {
        return a + b * output;
    }

    private static GradientFit best(double[] y, List<double[]> levels, int[] used) {
        double meanY = Sums.of(used.length, i -> y[used[i]]) / used.length;
        GradientFit best = null;
        for (int level = 0; level < levels.size(); level++) {
            double[] x = levels.get(level);
            double meanX = Sums.of(used.length, i -> x[used[i]]) / used.length;
            double spread = Sums.of(used.length, i -> (x[used[i]] - meanX) * (x[used[i]] - meanX));
            double b = spread < 1e-12
                    ? 0
                    : Math.max(0, Sums.of(used.length, i -> (x[used[i]] - meanX) * (y[used[i]] - meanY)) / spread);
            double a = meanY - b * meanX;
            double rmse = Math.sqrt(Sums.of(
                            used.length, i -> (y[used[i]] - a - b * x[used[i]]) * (y[used[i]] - a - b * x[used[i]]))
                    / used.length);
            best = best == null || rmse < best.rmse ? new GradientFit(level, a, b, rmse, Double.NaN) : best;
        }
        return requireNonNull(best);
    }
}
