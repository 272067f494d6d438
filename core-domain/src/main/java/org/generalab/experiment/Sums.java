package org.generalab.experiment;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sums in index order. {@code DoubleStream.sum} is avoided because its rounding differs between JDKs. */
public final class Sums {
    private Sums() {}

    public static double of(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum;
    }

    /** Σ term(i) for i from 0 to count - 1. */
    public static double of(int count, IntToDoubleFunction term) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += term.applyAsDouble(i);
        }
        return sum;
    }

    /** Σ (observed - predicted)², over the observations that are not NaN. */
    public static double squaredGap(double[] observed, double[] predicted) {
        return of(
                observed.length,
                i -> Double.isNaN(observed[i]) ? 0 : (observed[i] - predicted[i]) * (observed[i] - predicted[i]));
    }

    public static double mean(double[] values) {
        return of(values) / values.length;
    }

    public static <T> double mean(List<T> items, ToDoubleFunction<T> value) {
        return mean(items.stream().mapToDouble(value).toArray());
    }

    /** With n - 1 in the denominator. */
    public static double standardDeviation(double[] values) {
        double mean = mean(values);
        return Math.sqrt(of(values.length, i -> (values[i] - mean) * (values[i] - mean)) / (values.length - 1));
    }

    /** A value, or null where it is undefined. Results hold no NaN. */
    public static @Nullable Double defined(double value) {
        return Double.isFinite(value) ? value : null;
    }

    /** The place of the largest value; the first, in a tie. */
    public static int largestAt(double[] values) {
        return IntStream.range(0, values.length)
                .reduce((a, b) -> values[b] > values[a] ? b : a)
                .orElseThrow();
    }
}
