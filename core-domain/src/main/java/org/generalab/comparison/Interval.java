package org.generalab.comparison;

import java.util.Arrays;
import org.generalab.experiment.Sums;
import org.jspecify.annotations.Nullable;

/** A 95% interval. */
public record Interval(double low, double high) {
    private static final double Z = 1.959963984540054;

    /** Wilson's score interval for a share of so many independent observations. */
    public static Interval wilson(double share, double observations) {
        double spread = Z * Z / observations;
        double centre = (share + spread / 2) / (1 + spread);
        double half = Math.sqrt(spread * Math.max(0, share * (1 - share)) + spread * spread / 4) / (1 + spread);
        return new Interval(Math.max(0, centre - half), Math.min(1, centre + half));
    }

    /** The middle 95% of some estimates, less any that are undefined; null if all are. */
    public static @Nullable Interval percentile(double[] estimates) {
        double[] sorted =
                Arrays.stream(estimates).filter(Double::isFinite).sorted().toArray();
        int tail = sorted.length / 40;
        return sorted.length == 0 ? null : new Interval(sorted[tail], sorted[sorted.length - 1 - tail]);
    }

    /** The mean ± 1.96 standard errors; null for fewer than two values. */
    public static @Nullable Interval ofMean(double[] values) {
        if (values.length < 2) {
            return null;
        }
        double mean = Sums.mean(values);
        double half = Z * Sums.standardDeviation(values) / Math.sqrt(values.length);
        return new Interval(mean - half, mean + half);
    }

    public Interval clipped(double lowest, double highest) {
        return new Interval(Math.max(lowest, low), Math.min(highest, high));
    }
}
