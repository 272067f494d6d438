package org.generalab.threshold;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;

/**
 * What solutions answer to untrained patterns, exactly, for designs of up to five bits. A solution fixes its units on the
 * training patterns only, so each unit has several extensions, and the output several valid functions.
 */
public final class Extensions {
    /** The most solutions, combinations and distinct profiles that are worth going through. */
    public static final int MOST_SOLUTIONS = 400_000;

    private static final double MOST_COMBINATIONS = 1e8;
    private static final int MOST_PROFILES = 1 << 17;

    /** Solutions are equally likely, and within one so is every combination of its units' extensions and valid output functions. */
    public enum Weighting {
        /** Every extension counts. */
        UNIFORM,
        /** Only a unit's extensions with the smallest sum of absolute integer weights count. */
        SPARSEST
    }

    private final Dichotomy problem;
    private final List<Stimulus> probes;
    /** For each unit, its extensions as the sets of probes that they are on for. */
    private final Map<Long, Set<Long>> byUnit = new HashMap<>();

    private final Map<List<Long>, int[]> outputs = new HashMap<>();

    /** Whether a design is small enough. */
    public static boolean suits(Design design) {
        return design.features() <= ThresholdFunctions.MOST_BITS;
    }

    public Extensions(Dichotomy problem, List<Stimulus> probes, Weighting weighting) {
        this.problem = problem;
        this.probes = probes;
        long[] points = Dichotomy.points(probes);
        ThresholdFunctions all = ThresholdFunctions.of(problem.bits());
        Map<Long, Integer> cheapest = new HashMap<>();
        for (int f = 0; f < all.tables.length; f++) {
            long unit = all.on(f, problem.points());
            cheapest.putIfAbsent(unit, f);
            if (weighting == Weighting.UNIFORM || all.cost(f) == all.cost(cheapest.get(unit))) {
                byUnit.computeIfAbsent(unit, unused -> new LinkedHashSet<>()).add(all.on(f, points));
            }
        }
    }

    private long[][] extensions(long[] layer) {
        return Arrays.stream(layer)
                .mapToObj(unit -> requireNonNull(byUnit.get(unit)).stream()
                        .mapToLong(on -> on)
                        .toArray())
                .toArray(long[][]::new);
    }

    private int[] outputs(long[] layer) {
        Dichotomy seen = problem.behind(layer);
        long[] sides = new long[2];
        IntStream.range(0, seen.points().length).forEach(p -> sides[seen.isFirst(p) ? 1 : 0] |= 1L << seen.points()[p]);
        ThresholdFunctions all = ThresholdFunctions.of(layer.length);
        return outputs.computeIfAbsent(
                List.of(sides[0], sides[1]),
                unused -> all.making(seen).map(f -> all.tables[f]).toArray());
    }

    /** Each reachable profile and its probability, in the profiles' order; empty if there are too many to go through. */
    public Optional<SortedMap<Profile, Double>> profiles(List<long[]> solutions, List<String> categories) {
        double combinations = 0;
        for (long[] layer : solutions) {
            combinations += LastUnit.isQuick(layer.length) ? ways(layer) : Double.POSITIVE_INFINITY;
            if (combinations > MOST_COMBINATIONS
                    || outputs.size() * (double) ThresholdFunctions.of(layer.length).tables.length
                            > 20 * MOST_COMBINATIONS) {
                return Optional.empty();
            }
        }
        Map<Long, double[]> shares = new HashMap<>();
        for (long[] layer : solutions) {
            spread(
                    extensions(layer),
                    0,
                    new long[] {(1L << probes.size()) - 1},
                    outputs(layer),
                    1 / (ways(layer) * solutions.size()),
                    shares);
            if (shares.size() > MOST_PROFILES) {
                return Optional.empty();
            }
        }
        SortedMap<Profile, Double> profiles = new TreeMap<>();
        shares.forEach((on, share) ->
                profiles.put(new Profile(categories, probes.size(), i -> 1 - (int) (on >> i & 1)), share[0]));
        return Optional.of(profiles);
    }

    private double ways(long[] layer) {
        return Arrays.stream(layer)
                .mapToDouble(unit -> requireNonNull(byUnit.get(unit)).size())
                .reduce(outputs(layer).length, (a, b) -> a * b);
    }

    /** Gives each combination its share; {@code cells} holds the probes with each code of the units so far. */
    private static void spread(
            long[][] extensions, int unit, long[] cells, int[] outputs, double share, Map<Long, double[]> shares) {
        if (unit == extensions.length) {
            for (int table : outputs) {
                long on = 0;
                for (int rest = table; rest != 0; rest &= rest - 1) {
                    on |= cells[Integer.numberOfTrailingZeros(rest)];
                }
                shares.computeIfAbsent(on, unused -> new double[1])[0] += share;
            }
            return;
        }
        long[] finer = new long[2 * cells.length];
        for (long on : extensions[unit]) {
            LayerSearch.split(cells, on, finer);
            spread(extensions, unit + 1, finer, outputs, share, shares);
        }
    }
}
