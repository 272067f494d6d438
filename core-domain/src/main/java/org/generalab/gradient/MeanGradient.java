package org.generalab.gradient;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.comparison.Interval;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.jspecify.annotations.Nullable;

/**
 * The mean gradient of a group of people or networks, and its measures, with 95% intervals from a bootstrap over members.
 * There are no intervals for a group of one.
 */
public record MeanGradient(
        List<Point> points,
        Measures measures,
        @Nullable Interval meanInterval,
        @Nullable Interval modeInterval,
        @Nullable Interval peakShiftInterval,
        @Nullable Interval areaShiftInterval) {
    public static final int RESAMPLES = 200;

    /** The mean response to a stimulus, ± 1.96 standard errors. */
    public record Point(
            double stimulus, double response, @Nullable Interval interval, int members) {}

    /** The mean of some members' gradients, in which NaN marks a missing response. */
    public static MeanGradient of(List<double[]> members, Dimension dimension, Seed seed) {
        double[] mean = mean(members, i -> i);
        List<Point> points = IntStream.range(0, mean.length)
                .filter(s -> !Double.isNaN(mean[s]))
                .mapToObj(s -> {
                    double[] given = members.stream()
                            .mapToDouble(member -> member[s])
                            .filter(Double::isFinite)
                            .toArray();
                    return new Point(dimension.stimuli().get(s), mean[s], Interval.ofMean(given), given.length);
                })
                .toList();
        Draws draws = seed.draws();
        List<Measures> resampled = Stream.generate(() ->
                        Measures.of(mean(members, unused -> draws.below(members.size())), dimension))
                .limit(members.size() > 1 ? RESAMPLES : 0)
                .toList();
        Function<Function<Measures, @Nullable Double>, @Nullable Interval> interval =
                measure -> Interval.percentile(resampled.stream()
                        .mapToDouble(one -> Objects.requireNonNullElse(measure.apply(one), Double.NaN))
                        .toArray());
        return new MeanGradient(
                points,
                Measures.of(mean, dimension),
                interval.apply(Measures::mean),
                interval.apply(Measures::mode),
                interval.apply(Measures::peakShift),
                interval.apply(Measures::areaShift));
    }

    public static double[] mean(List<double[]> members) {
        return mean(members, i -> i);
    }

    private static double[] mean(List<double[]> members, IntUnaryOperator pick) {
        double[] sums = new double[members.get(0).length];
        int[] missing = new int[sums.length];
        for (int i = 0; i < members.size(); i++) {
            double[] member = members.get(pick.applyAsInt(i));
            for (int s = 0; s < sums.length; s++) {
                if (Double.isNaN(member[s])) {
                    missing[s]++;
                } else {
                    sums[s] += member[s];
                }
            }
        }
        Arrays.setAll(sums, s -> sums[s] / (members.size() - missing[s]));
        return sums;
    }
}
