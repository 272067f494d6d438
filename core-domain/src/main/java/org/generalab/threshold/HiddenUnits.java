package org.generalab.threshold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.generalab.experiment.Sums;

/**
 * The hidden units of a dichotomy: the linearly separable splits of its patterns. A unit and its complement are one unit,
 * kept as the side without the first pattern, and constant units do not count.
 */
public final class HiddenUnits {
    /** Bounds the linear programs that listing units may take. */
    private static final double MOST_SPLITS = 70_000;

    final Dichotomy problem;
    /** Each unit as the set of patterns that it is on for. */
    final long[] units;

    final Splittable splittable;

    private HiddenUnits(Dichotomy problem, LongStream splits) {
        this.problem = problem;
        units = splits.filter(on -> on != 0 && (on & 1) == 0)
                .sorted()
                .distinct()
                .toArray();
        splittable = new Splittable(problem, units);
    }

    /** Lists them, unless there may be too many. */
    public static Optional<HiddenUnits> of(Dichotomy problem) {
        if (problem.bits() <= ThresholdFunctions.MOST_BITS) {
            ThresholdFunctions all = ThresholdFunctions.of(problem.bits());
            return Optional.of(new HiddenUnits(
                    problem, IntStream.range(0, all.tables.length).mapToLong(f -> all.on(f, problem.points()))));
        }
        double bound = Sums.of(problem.bits() + 1, i -> choose(problem.points().length - 1, i)); // Cover (1965)
        return bound > MOST_SPLITS ? Optional.empty() : Optional.of(new HiddenUnits(problem, grown(problem)));
    }

    /** Adds patterns one at a time. A split's weights already put the next on one side, so only the other needs a search. */
    private static LongStream grown(Dichotomy problem) {
        List<ThresholdUnit> found =
                new ArrayList<>(List.of(new ThresholdUnit(Collections.nCopies(problem.bits(), 0L), 1)));
        for (int count = 2; count <= problem.points().length; count++) {
            long[] points = Arrays.copyOf(problem.points(), count);
            for (ThresholdUnit unit : List.copyOf(found)) {
                Separability.separate(new Dichotomy(problem.bits(), points, unit.on(points) ^ (1L << (count - 1))))
                        .ifPresent(found::add);
            }
        }
        return found.stream().mapToLong(unit -> unit.on(problem.points()));
    }

    public int count() {
        return units.length;
    }

    /** The number of hidden layers of a size. */
    public double layers(int size) {
        return choose(units.length, size);
    }

    private static double choose(int n, int k) {
        double ways = 1;
        for (int i = 0; i < k; i++) {
            ways = ways * Math.max(0, n - i) / (i + 1);
        }
        return ways;
    }

    /** The set of all units, one bit each. */
    long[] everyUnit() {
        BitSet all = new BitSet();
        all.set(0, units.length);
        return all.toLongArray();
    }
}
