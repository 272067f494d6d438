package org.generalab.threshold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Every threshold function of up to five bits, with its smallest integer weights. */
final class ThresholdFunctions {
    static final int MOST_BITS = 5;

    /** The largest weight that any function of so many bits needs (Muroga 1971). */
    private static final int[] LARGEST_WEIGHT = {0, 1, 1, 2, 3, 5};

    private static final ThresholdFunctions[] KNOWN = new ThresholdFunctions[MOST_BITS + 1];

    /** Truth tables, whose bit x is the value on pattern x, in order of {@link #cost}. */
    final int[] tables;

    private final int[][] weights;
    private final int[] thresholds;

    static synchronized ThresholdFunctions of(int bits) {
        if (KNOWN[bits] == null) {
            KNOWN[bits] = new ThresholdFunctions(bits);
        }
        return KNOWN[bits];
    }

    private ThresholdFunctions(int bits) {
        int largest = LARGEST_WEIGHT[bits];
        List<int[]> vectors = new ArrayList<>();
        for (int cost = 0; cost <= bits * largest; cost++) {
            addVectors(new int[bits], 0, cost, largest, vectors);
        }
        Map<Integer, int[]> found = new LinkedHashMap<>(); // the vector's index, and the threshold
        for (int v = 0; v < vectors.size(); v++) {
            int[] w = vectors.get(v);
            int reach = bits * largest;
            int[] bySum = new int[2 * reach + 2];
            int[] sums = new int[1 << bits];
            for (int x = 0; x < sums.length; x++) {
                sums[x] = x == 0 ? 0 : sums[x & (x - 1)] + w[Integer.numberOfTrailingZeros(x)];
                bySum[sums[x] + reach] |= 1 << x;
            }
            int table = 0;
            for (int at = bySum.length - 1; at >= 0; at--) {
                table |= bySum[at];
                if ((bySum[at] != 0 || at == bySum.length - 1) && !found.containsKey(table)) {
                    found.put(table, new int[] {v, table == 0 ? 1 : at - reach});
                }
            }
        }
        tables = found.keySet().stream().mapToInt(table -> table).toArray();
        weights = found.values().stream().map(source -> vectors.get(source[0])).toArray(int[][]::new);
        thresholds = found.values().stream().mapToInt(source -> source[1]).toArray();
    }

    private static void addVectors(int[] w, int next, int cost, int largest, List<int[]> vectors) {
        if (next == w.length) {
            vectors.add(w.clone());
            return;
        }
        for (int value = -largest; value <= largest; value++) {
            int rest = cost - Math.abs(value);
            if (rest >= 0 && rest <= (w.length - next - 1) * largest) {
                w[next] = value;
                addVectors(w, next + 1, rest, largest, vectors);
            }
        }
    }

    /** The least sum of absolute integer weights that gives a function; the threshold is free. */
    int cost(int function) {
        return Arrays.stream(weights[function]).map(Math::abs).sum();
    }

    /** The set of these patterns that a function is on for. */
    long on(int function, long[] patterns) {
        long on = 0;
        for (int p = 0; p < patterns.length; p++) {
            on |= (long) (tables[function] >> patterns[p] & 1) << p;
        }
        return on;
    }

    /** The functions that make a split, cheapest first. */
    IntStream making(Dichotomy split) {
        int[] sides = new int[2];
        for (int p = 0; p < split.points().length; p++) {
            sides[split.isFirst(p) ? 1 : 0] |= 1 << split.points()[p];
        }
        return IntStream.range(0, tables.length)
                .filter(f -> (tables[f] & sides[1]) == sides[1] && (tables[f] & sides[0]) == 0);
    }

    /** A unit that makes a split that is known to be separable; with up to five inputs, one with the smallest weights. */
    static ThresholdUnit unitFor(Dichotomy split) {
        if (split.bits() > MOST_BITS) {
            return Separability.separate(split).orElseThrow();
        }
        ThresholdFunctions all = of(split.bits());
        int function = all.making(split).findFirst().orElseThrow();
        return new ThresholdUnit(
                Arrays.stream(all.weights[function]).asLongStream().boxed().toList(), all.thresholds[function]);
    }
}
