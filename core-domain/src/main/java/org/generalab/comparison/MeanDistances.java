package org.generalab.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.generalab.experiment.Profile;

/**
 * Average Hamming distance with no distance matrix. If a and b count two clusters' members with each bit set, and m and
 * n are their sizes, the differing bits over all pairs are n Σa + m Σb - 2 a·b. Counts are stored as binary planes, so
 * a·b is a few population counts. The sums are exact, so equal distances compare equal.
 */
final class MeanDistances implements Clusters {
    private final int words;
    /** Differing bits to a differing pattern. */
    private final int bitsPerPattern;
    /** [plane][word][slot]; plane p holds bit p of every count. */
    private final List<long[][]> planes = new ArrayList<>();
    /** The planes that each slot uses. Most clusters are small, and use one. */
    private final int[] depths;

    private final long[] sizes;
    private final long[] totals;

    // For one call of distances: the clusters that reach the plane in hand, and their places in the caller's list.
    private final int[] deepSlots;
    private final int[] deepPlaces;
    private final long[] gathered;
    private final long[] partial;
    private final long[] dots;

    MeanDistances(List<Profile> leaves, long[] weights) {
        int n = leaves.size();
        boolean binary = leaves.stream().allMatch(leaf -> leaf.categories().size() == 2 && leaf.undecided() == 0);
        Function<Profile, long[]> code = binary ? Hamming::binaryBits : Hamming::bits;
        bitsPerPattern = binary ? 1 : 2;
        words = code.apply(leaves.get(0)).length;
        depths = new int[n];
        sizes = weights.clone();
        totals = new long[n];
        deepSlots = new int[n];
        deepPlaces = new int[n];
        gathered = new long[n];
        partial = new long[n];
        dots = new long[n];
        for (int slot = 0; slot < n; slot++) {
            long[] bits = code.apply(leaves.get(slot));
            long weight = weights[slot];
            store(
                    slot,
                    IntStream.range(0, 64 * words)
                            .mapToLong(bit -> ((bits[bit / 64] >>> bit) & 1) * weight)
                            .toArray());
        }
    }

    private long count(int slot, int bit) {
        long count = 0;
        for (int p = 0; p < depths[slot]; p++) {
            count |= ((planes.get(p)[bit / 64][slot] >>> bit) & 1) << p;
        }
        return count;
    }

    private void store(int slot, long[] counts) {
        depths[slot] = 64 - Long.numberOfLeadingZeros(Arrays.stream(counts).reduce(1, (a, b) -> a | b));
        totals[slot] = Arrays.stream(counts).sum();
        for (int p = 0; p < depths[slot]; p++) {
            if (p == planes.size()) {
                planes.add(new long[words][depths.length]);
            }
            for (int w = 0; w < words; w++) {
                long word = 0;
                for (int bit = 0; bit < 64; bit++) {
                    word |= ((counts[64 * w + bit] >>> p) & 1) << bit;
                }
                planes.get(p)[w][slot] = word;
            }
        }
    }

    @Override
    public void distances(int from, int[] slots, int count, double[] out) {
        multiply(from, 0, slots, count, dots);
        int deep = 0;
        for (int i = 0; i < count; i++) {
            deepSlots[deep] = slots[i];
            deepPlaces[deep] = i;
            deep += (1 - depths[slots[i]]) >>> 31; // 1 if it is deeper, with no branch to mispredict
        }
        for (int plane = 1; deep > 0; plane++) {
            multiply(from, plane, deepSlots, deep, partial);
            deep = addAndKeepDeeper(plane, deep);
        }
        long size = sizes[from];
        long total = totals[from];
        for (int i = 0; i < count; i++) {
            long other = sizes[slots[i]];
            out[i] = (double) (total * other + totals[slots[i]] * size - 2 * dots[i])
                    / (double) (bitsPerPattern * size * other);
        }
    }

    private int addAndKeepDeeper(int plane, int deep) {
        int kept = 0;
        for (int i = 0; i < deep; i++) {
            dots[deepPlaces[i]] += partial[i] << plane;
            deepSlots[kept] = deepSlots[i];
            deepPlaces[kept] = deepPlaces[i];
            kept += (plane + 1 - depths[deepSlots[i]]) >>> 31;
        }
        return kept;
    }

    /** out[i] = one cluster's counts · one plane of the cluster in slots[i]. */
    private void multiply(int from, int plane, int[] slots, int count, long[] out) {
        Arrays.fill(out, 0, count, 0);
        for (int w = 0; w < words; w++) {
            long[] column = planes.get(plane)[w];
            for (int i = 0; i < count; i++) {
                gathered[i] = column[slots[i]];
            }
            for (int p = 0; p < depths[from]; p++) {
                addOverlap(out, gathered, planes.get(p)[w][from], p, count);
            }
        }
    }

    private static void addOverlap(long[] out, long[] words, long mask, int shift, int count) {
        for (int i = 0; i < count; i++) {
            out[i] += (long) Long.bitCount(words[i] & mask) << shift;
        }
    }

    @Override
    public void merge(int kept, int gone, int[] slots, int count) {
        store(
                kept,
                IntStream.range(0, 64 * words)
                        .mapToLong(bit -> count(kept, bit) + count(gone, bit))
                        .toArray());
        sizes[kept] += sizes[gone];
    }
}
