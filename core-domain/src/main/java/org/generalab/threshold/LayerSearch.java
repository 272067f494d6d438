package org.generalab.threshold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;

/**
 * The solutions with k hidden units: the sets of k distinct units behind which the categories are linearly separable.
 *
 * <p>Some unit must split every pair of patterns from different categories. So, as in set cover, the search branches on
 * the units that split the hardest pair still together, and bars each from the later branches, which reaches every set
 * once. The last unit but one must leave mixed cells that a single unit can split together, and {@link LastUnit} does the last level in one step.
 */
public final class LayerSearch {
    private static final int PROBES = 200;

    private final HiddenUnits hidden;
    private final int size;
    private final LastUnit lastUnit;
    /** Pairs of patterns from different categories, each as a set of two; those that the fewest units split come first. */
    private final long[] pairs;
    /** For each pattern, the units that are on for it. */
    private final long[][] unitsOn;

    public LayerSearch(HiddenUnits hidden, int size) {
        this.hidden = hidden;
        this.size = size;
        lastUnit = new LastUnit(hidden, size);
        Dichotomy problem = hidden.problem;
        int patterns = problem.points().length;
        unitsOn = new long[patterns][hidden.everyUnit().length];
        for (int u = 0; u < hidden.count(); u++) {
            for (long rest = hidden.units[u]; rest != 0; rest &= rest - 1) {
                unitsOn[Long.numberOfTrailingZeros(rest)][u / 64] |= 1L << u;
            }
        }
        Map<Long, Integer> splitters = new LinkedHashMap<>();
        for (int a = 0; a < patterns; a++) {
            for (int b = 0; b < patterns; b++) {
                if (problem.isFirst(a) && !problem.isFirst(b)) {
                    long pair = (1L << a) | (1L << b);
                    splitters.put(pair, LastUnit.count(splitting(pair, hidden.everyUnit())));
                }
            }
        }
        pairs = splitters.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .mapToLong(Map.Entry::getKey)
                .toArray();
    }

    private long[] splitting(long pair, long[] candidates) {
        long[] a = unitsOn[Long.numberOfTrailingZeros(pair)];
        long[] b = unitsOn[63 - Long.numberOfLeadingZeros(pair)];
        long[] units = new long[candidates.length];
        Arrays.setAll(units, w -> candidates[w] & (a[w] ^ b[w]));
        return units;
    }

    /** A rough cost of one visit to the last level, in nanoseconds. Budgets are in these units, not in time, so that results repeat. */
    private double visitCost() {
        return LastUnit.isQuick(size) ? (size == 5 ? 600 : 60) + 10.0 * unitsOn[0].length : 5000.0 * hidden.count();
    }

    private double branchCost() {
        return 200 + 2.0 * hidden.count();
    }

    /** The cost of the whole search, by Knuth's (1975) random walks down its tree. */
    public double cost() {
        Draws draws = new Seed(0).draws();
        Walk walk = new Walk();
        return Sums.of(PROBES, unused -> {
                    long[] candidates = hidden.everyUnit();
                    double nodes = 1;
                    double branching = 0;
                    for (int depth = 0; depth < size - 1 && nodes > 0; depth++) {
                        int[] branches = walk.branches(depth, candidates);
                        branching += nodes * branchCost();
                        nodes *= branches.length;
                        int taken = draws.below(branches.length);
                        for (int b = 0; b <= taken && b < branches.length; b++) {
                            walk.choose(depth, branches[b], candidates);
                        }
                    }
                    return branching + nodes * visitCost();
                })
                / PROBES;
    }

    /** Counts the solutions in one of so many parts of the search. */
    public long count(int part, int parts) {
        Walk walk = new Walk();
        walk.descend(0, hidden.everyUnit(), part, parts);
        return walk.count;
    }

    /** The first solutions found, at most so many, each as its units. Empty if the budget ran out first. */
    public Optional<List<long[]>> list(int most, double budget) {
        Walk walk = new Walk();
        walk.wanted = most;
        walk.budget = budget;
        walk.descend(0, hidden.everyUnit(), 0, 1);
        return walk.budget < 0 && walk.listed.size() < most ? Optional.empty() : Optional.of(walk.listed);
    }

    /**
     * Draws all but one unit at random.
     *
     * @param solutions gains one of the solutions that complete them, if any does
     * @return the share of the other units that complete them; for a layer that is not quick, of one random unit
     */
    DoubleSupplier sampler(Draws draws, List<long[]> solutions) {
        Walk walk = new Walk();
        return () -> {
            long[] candidates = hidden.everyUnit();
            for (int depth = 0; depth < size - 1; depth++) {
                walk.choose(depth, anyOf(candidates, draws), candidates);
            }
            if (!LastUnit.isQuick(size)) {
                int only = anyOf(candidates, draws);
                Arrays.fill(candidates, 0);
                candidates[only / 64] = 1L << only;
            }
            int completing = walk.complete(candidates);
            if (completing > 0) {
                int[] units = BitSet.valueOf(walk.completing).stream().toArray();
                solutions.add(walk.with(units[draws.below(units.length)]));
            }
            return (double) completing / LastUnit.count(candidates);
        };
    }

    /** Splits each cell of patterns by a further unit, which becomes the highest bit of the cells' codes. */
    static void split(long[] cells, long on, long[] finer) {
        for (int c = 0; c < cells.length; c++) {
            finer[c] = cells[c] & ~on;
            finer[c + cells.length] = cells[c] & on;
        }
    }

    private int anyOf(long[] candidates, Draws draws) {
        while (true) {
            int unit = draws.below(hidden.count());
            if ((candidates[unit / 64] >> unit & 1) == 1) {
                return unit;
            }
        }
    }

    /** One thread's place in the tree. */
    private final class Walk {
        final long[] layer = new long[size];
        /** [depth][code]: the patterns to which the units so far give that code. */
        final long[][] cells = new long[size][];

        final long[] completing = hidden.everyUnit();
        final LastUnit last = new LastUnit(lastUnit);
        final List<long[]> listed = new ArrayList<>();
        long count;
        int wanted;
        double budget = Double.POSITIVE_INFINITY;

        Walk() {
            Arrays.setAll(cells, depth -> new long[LastUnit.isQuick(size) ? 1 << depth : 0]);
            Arrays.fill(cells[0], hidden.problem.all());
        }

        int[] branches(int depth, long[] candidates) {
            for (long pair : pairs) {
                int split = 0;
                for (int d = 0; d < depth; d++) {
                    split |= Long.bitCount(layer[d] & pair);
                }
                if ((split & 1) == 0) {
                    return promising(depth, splitting(pair, candidates), candidates);
                }
            }
            return promising(depth, candidates.clone(), candidates);
        }

        /** One level from the end, drops the branches whose mixed cells no one unit can split, and bars them. */
        private int[] promising(int depth, long[] branches, long[] candidates) {
            int[] units = new int[LastUnit.count(branches)];
            int count = 0;
            for (int w = 0; w < branches.length; w++) {
                for (long rest = branches[w]; rest != 0; rest &= rest - 1) {
                    units[count++] = w * 64 + Long.numberOfTrailingZeros(rest);
                }
                candidates[w] &= ~branches[w];
            }
            if (depth == size - 2) {
                count = keepCompletable(units, count, cells[depth]);
            }
            for (int i = 0; i < count; i++) {
                candidates[units[i] / 64] |= 1L << units[i];
            }
            return Arrays.copyOf(units, count);
        }

        private int keepCompletable(int[] units, int count, long[] before) {
            long[] mixed = new long[count];
            for (long cell : before) {
                addMixed(units, count, cell & hidden.problem.first(), cell & ~hidden.problem.first(), mixed);
            }
            int kept = 0;
            for (int i = 0; i < count; i++) {
                units[kept] = units[i];
                kept += (int) hidden.splittable.test(mixed[i]);
            }
            return kept;
        }

        /** For each unit, adds the sides of a cell that would still hold both categories. (x | -x) >> 63 is all ones unless x is 0. */
        private void addMixed(int[] units, int count, long first, long second, long[] mixed) {
            for (int i = 0; first != 0 && second != 0 && i < count; i++) {
                long on = hidden.units[units[i]];
                long a = first & on;
                long b = second & on;
                long c = first ^ a;
                long d = second ^ b;
                mixed[i] |= ((a | b) & (((a | -a) & (b | -b)) >> 63)) | ((c | d) & (((c | -c) & (d | -d)) >> 63));
            }
        }

        void choose(int depth, int unit, long[] candidates) {
            long on = hidden.units[unit];
            candidates[unit / 64] &= ~(1L << unit);
            layer[depth] = on;

            split(cells[depth], on, cells[depth + 1]);
        }

        int complete(long[] candidates) {
            return last.complete(layer, cells[size - 1], candidates, completing);
        }

        long[] with(int lastOne) {
            layer[size - 1] = hidden.units[lastOne];
            return layer.clone();
        }

        void descend(int depth, long[] candidates, int part, int parts) {
            if (depth == size - 1) {
                if (part == 0) {
                    visit(candidates);
                }
                return;
            }
            budget -= branchCost();
            long[] left = candidates.clone();
            int[] branches = branches(depth, left);
            for (int b = 0; b < branches.length && budget >= 0 && (wanted == 0 || listed.size() < wanted); b++) {
                choose(depth, branches[b], left);
                if (parts == 1 || b % parts == part) {
                    descend(depth + 1, left, 0, 1);
                }
            }
        }

        private void visit(long[] candidates) {
            budget -= visitCost();
            int found = complete(candidates);
            count += found;
            if (found > 0 && listed.size() < wanted) {
                BitSet.valueOf(completing).stream()
                        .limit(wanted - listed.size())
                        .forEach(unit -> listed.add(with(unit)));
            }
        }
    }
}
