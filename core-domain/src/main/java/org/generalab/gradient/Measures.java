package org.generalab.gradient;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.generalab.experiment.Sums;
import org.jspecify.annotations.Nullable;

/**
 * The measures of one gradient, a person's or a network's. One that is undefined is null.
 *
 * @param mean Σ x g / Σ g; undefined if a response is negative or all are zero
 * @param mode the mean of the stimuli that tie for the highest response, once rounded to two decimals
 * @param tiedPeaks how many tie
 * @param peakShift from S+ to the mode
 * @param areaShift responding beyond S+, less that on the side of S-, over their sum; the two ranges are equally long
 * @param peakAtEdge whether the first or last stimulus is a peak, so that the true peak may lie outside the range
 */
public record Measures(
        @Nullable Double mean,
        double mode,
        int tiedPeaks,
        @Nullable Double meanShift,
        double peakShift,
        @Nullable Double areaShift,
        boolean peakAtEdge) {
    /** Measures the responses to a dimension's stimuli. NaN marks one that is missing; not all may be. */
    public static Measures of(double[] responses, Dimension dimension) {
        int[] given = IntStream.range(0, responses.length)
                .filter(i -> !Double.isNaN(responses[i]))
                .toArray();
        double[] x = new double[given.length];
        double[] g = new double[given.length];
        double[] rounded = new double[given.length];
        double highest = Double.NEGATIVE_INFINITY;
        boolean negative = false;
        for (int i = 0; i < given.length; i++) {
            x[i] = dimension.stimuli().get(given[i]);
            g[i] = responses[given[i]];
            rounded[i] = Math.floor(100 * g[i] + 0.5);
            highest = Math.max(highest, rounded[i]);
            negative |= g[i] < 0;
        }
        double top = highest;
        double ties = Sums.of(x.length, i -> rounded[i] == top ? 1 : 0);
        double mode = Sums.of(x.length, i -> rounded[i] == top ? x[i] : 0) / ties;
        double mean = negative ? Double.NaN : Sums.of(x.length, i -> x[i] * g[i]) / Sums.of(g);
        double range = Math.min(dimension.sPlus() - x[0], x[x.length - 1] - dimension.sPlus()) * (1 + 1e-9);
        double above = side(x, g, dimension.sPlus(), 1, range);
        double below = side(x, g, dimension.sPlus(), -1, range);
        return new Measures(
                Sums.defined(mean),
                mode,
                (int) ties,
                Sums.defined(dimension.shift(mean - dimension.sPlus())),
                dimension.shift(mode - dimension.sPlus()),
                negative ? null : Sums.defined(dimension.shift((above - below) / (above + below))),
                rounded[0] == top || rounded[x.length - 1] == top);
    }

    /** The mean response on one side of S+, so that unevenly spaced stimuli do not favour a side. */
    private static double side(double[] x, double[] g, double sPlus, int direction, double range) {
        IntPredicate within = i -> (x[i] - sPlus) * direction > 0 && (x[i] - sPlus) * direction <= range;
        return Sums.of(x.length, i -> within.test(i) ? g[i] : 0) / Sums.of(x.length, i -> within.test(i) ? 1 : 0);
    }
}
