package org.generalab.threshold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds at once every unit that completes a hidden layer.
 *
 * <p>The other units sort the patterns into cells. With the last unit off the output is some function g₀ of the cell, and
 * with it on g₁ ⊇ g₀ (or the reverse, which is the unit's complement). Where the two differ, the last unit alone decides,
 * so on that band of cells it must equal the category; elsewhere it is free. Which bands are possible depends only on
 * which cells hold which categories, so they are remembered.
 *
 * <p>An instance serves one thread.
 */
final class LastUnit {
    private static final int CACHE_BITS = 17;

    private final HiddenUnits hidden;
    private final int size;
    /** [word][pattern]: the units whose value on the pattern is its category. */
    private final long[][] agrees;
    /** Each g₀, followed by all its g₁. */
    private final int[][] outputs;

    private final int[] cachedKeys;
    private final int[][] cachedBands;

    /** For layers of {@code size} units. */
    LastUnit(HiddenUnits hidden, int size) {
        this.hidden = hidden;
        this.size = size;
        long[] units = hidden.units;
        agrees = new long[(units.length + 63) / 64][hidden.problem.points().length];
        for (int u = 0; u < units.length; u++) {
            for (long rest = ~(units[u] ^ hidden.problem.first()) & hidden.problem.all(); rest != 0; rest &= rest - 1) {
                agrees[u / 64][Long.numberOfTrailingZeros(rest)] |= 1L << u;
            }
        }
        outputs = isQuick(size) ? outputs(size) : new int[0][];
        cachedKeys = new int[1 << (isQuick(size) ? Math.min(CACHE_BITS, 1 << size) : 0)];
        cachedBands = new int[cachedKeys.length][];
    }

    /** A fresh instance that shares this one's tables. */
    LastUnit(LastUnit other) {
        hidden = other.hidden;
        size = other.size;
        agrees = other.agrees;
        outputs = other.outputs;
        cachedKeys = new int[other.cachedKeys.length];
        cachedBands = new int[cachedKeys.length][];
    }

    /** Larger layers take a linear program for each unit. */
    static boolean isQuick(int size) {
        return size <= ThresholdFunctions.MOST_BITS;
    }

    private static int[][] outputs(int size) {
        int cells = 1 << (size - 1);
        Map<Integer, List<Integer>> byOff = new LinkedHashMap<>();
        for (int table : ThresholdFunctions.of(size).tables) {
            int off = table & ((1 << cells) - 1);
            int on = table >>> cells;
            if ((off & ~on) == 0) {
                byOff.computeIfAbsent(off, unused -> new ArrayList<>(List.of(off)))
                        .add(on);
            }
        }
        return byOff.values().stream()
                .map(row -> row.stream().mapToInt(g -> g).toArray())
                .toArray(int[][]::new);
    }

    /**
     * Leaves in {@code out} those of the candidates that complete the layer, and returns how many they are; {@code out}
     * is undefined if there are none.
     *
     * @param layer the other units, and room for the last
     * @param cells the patterns with each code of the other units, if the layer is quick
     */
    int complete(long[] layer, long[] cells, long[] candidates, long[] out) {
        if (!isQuick(size)) {
            return oneByOne(layer, candidates, out);
        }
        long first = hidden.problem.first();
        int key = 0;
        for (int c = 0; c < cells.length; c++) {
            key |= (((cells[c] & first) != 0 ? 1 : 0) | ((cells[c] & ~first) != 0 ? 1 << cells.length : 0)) << c;
        }
        int[] bands = bands(key, cells.length);
        if (bands.length == 0) {
            return 0;
        }
        Arrays.fill(out, 0);
        for (int band : bands) {
            long patterns = 0;
            for (int rest = band; rest != 0; rest &= rest - 1) {
                patterns |= cells[Integer.numberOfTrailingZeros(rest)];
            }
            if (hidden.splittable.test(patterns) == 1) {
                addMatching(patterns, candidates, out);
            }
        }
        return count(out);
    }

    static int count(long[] set) {
        int count = 0;
        for (long word : set) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** Adds the candidates that equal the category, or its complement, on all these patterns. */
    private void addMatching(long patterns, long[] candidates, long[] out) {
        for (int w = 0; w < out.length; w++) {
            long same = candidates[w] & ~out[w];
            long opposite = same;
            long[] agree = agrees[w];
            for (long rest = patterns; rest != 0 && (same | opposite) != 0; rest &= rest - 1) {
                long word = agree[Long.numberOfTrailingZeros(rest)];
                same &= word;
                opposite &= ~word;
            }
            out[w] |= same | opposite;
        }
    }

    /** The smallest possible bands, given which cells hold the first category (low bits) and the second (high bits). */
    private int[] bands(int key, int cells) {
        int slot = (key >>> CACHE_BITS == 0 ? key : (key * 0x9E3779B1) >>> (32 - CACHE_BITS)) & (cachedKeys.length - 1);
        if (cachedKeys[slot] != key) {
            cachedKeys[slot] = key;
            cachedBands[slot] = smallestBands(key & ((1 << cells) - 1), key >>> cells);
        }
        return cachedBands[slot];
    }

    private int[] smallestBands(int first, int second) {
        int[] bands = new int[4];
        int count = 0;
        for (int[] row : outputs) {
            for (int i = 1; (row[0] & second) == 0 && i < row.length; i++) {
                int band = row[i] & ~row[0] & (first | second);
                boolean needed = (first & ~row[i]) == 0;
                for (int b = 0; needed && b < count; b++) {
                    needed = (bands[b] & ~band) != 0;
                }
                if (needed) {
                    int kept = 0;
                    for (int b = 0; b < count; b++) {
                        bands[kept] = bands[b];
                        kept += (band & ~bands[b]) != 0 ? 1 : 0;
                    }
                    bands = kept == bands.length ? Arrays.copyOf(bands, 2 * kept) : bands;
                    bands[kept] = band;
                    count = kept + 1;
                }
            }
        }
        return Arrays.copyOf(bands, count);
    }

    private int oneByOne(long[] layer, long[] candidates, long[] out) {
        Arrays.fill(out, 0);
        BitSet.valueOf(candidates).stream().forEach(u -> {
            layer[size - 1] = hidden.units[u];
            out[u / 64] |= hidden.problem.behind(layer).isSeparable() ? 1L << u : 0;
        });
        return count(out);
    }
}
