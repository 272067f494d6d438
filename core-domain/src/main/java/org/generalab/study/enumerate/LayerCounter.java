package org.generalab.study.enumerate;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.generalab.comparison.Interval;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Seed;
import org.generalab.study.Lab;
import org.generalab.threshold.Dichotomy;
import org.generalab.threshold.Extensions;
import org.generalab.threshold.HiddenUnits;
import org.generalab.threshold.LayerSample;
import org.generalab.threshold.LayerSearch;
import org.jspecify.annotations.Nullable;

/** Counts a problem's solutions at each size: exactly within a budget, and otherwise by sampling. */
final class LayerCounter {
    private static final int PARTS = 16;
    /** Searches that cost less are not worth splitting. */
    private static final double SMALL = 1e9;
    /** With fewer successes a normal interval would be too narrow. */
    private static final int ENOUGH_SUCCESSES = 100;

    private final Lab lab;
    private final Dichotomy problem;
    private final @Nullable HiddenUnits hidden;
    private final Seed seed;

    /** One size's count, and a way to get solutions of that size: all of them if they are few enough, or else a sample. */
    record Counted(Enumeration.Size size, Supplier<Optional<List<long[]>>> all, Supplier<LayerSample> sample) {}

    LayerCounter(Lab lab, Dichotomy problem, Seed seed) {
        this.lab = lab;
        this.problem = problem;
        this.seed = seed;
        hidden = HiddenUnits.of(problem).orElse(null);
    }

    @Nullable
    HiddenUnits hidden() {
        return hidden;
    }

    Counted count(int size, double budget, int draws) {
        if (hidden == null && size == 1) { // the one unit must be the category itself
            List<long[]> solutions = problem.isSeparable() ? List.of(new long[] {problem.first()}) : List.of();
            Enumeration.Size one =
                    new Enumeration.Size(1, true, BigInteger.valueOf(solutions.size()), null, null, null, null);
            return new Counted(one, () -> Optional.of(solutions), () -> LayerSample.gaussian(problem, 1, draws, seed));
        }
        if (hidden == null) {
            return estimated(size, LayerSample.gaussian(problem, size, draws, seed.child(size)));
        }
        HiddenUnits units = hidden;
        Supplier<LayerSample> sample = () -> LayerSample.uniform(units, size, draws, seed.child(size));
        LayerSearch search = new LayerSearch(units, size);
        double cost = search.cost();
        if (cost > budget && size <= units.count()) {
            return estimated(size, sample.get());
        }
        int parts = cost < SMALL ? 1 : PARTS;
        long count = size > units.count()
                ? 0
                : lab
                        .map(
                                "Counting solutions",
                                IntStream.range(0, parts).boxed().toList(),
                                part -> search.count(part, parts))
                        .stream()
                        .mapToLong(part -> part)
                        .sum();
        return new Counted(
                new Enumeration.Size(
                        size,
                        true,
                        BigInteger.valueOf(count),
                        count == 0 ? 0 : Math.min(1, (double) count / units.layers(size)),
                        null,
                        null,
                        null),
                () -> count > Extensions.MOST_SOLUTIONS
                        ? Optional.empty()
                        : count == 0 ? Optional.of(List.of()) : search.list((int) count, Double.POSITIVE_INFINITY),
                sample);
    }

    private Counted estimated(int size, LayerSample sample) {
        double[] shares = sample.shares();
        double share = Sums.mean(shares);
        boolean successes = Arrays.stream(shares).allMatch(value -> value == 0 || value == 1);
        // Wilson's interval is for successes and failures, and is wider than needed for shares between.
        Interval interval = successes || sample.solutions().size() < ENOUGH_SUCCESSES
                ? Interval.wilson(share, shares.length)
                : requireNonNull(Interval.ofMean(shares)).clipped(0, 1);
        BigInteger solutions = hidden == null
                ? null
                : new BigDecimal(share * hidden.layers(size))
                        .round(new MathContext(3))
                        .toBigInteger();
        return new Counted(
                new Enumeration.Size(size, false, solutions, share, interval, shares.length, sample.distribution()),
                Optional::empty,
                () -> sample);
    }
}
