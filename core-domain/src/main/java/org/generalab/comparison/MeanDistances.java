package org.generalab.comparison;

import java.util.Arrays;
import java.util.List;
import org.generalab.experiment.Profile;

/**
 * Average Hamming distance with no distance matrix. If a and b count two clusters' members with each bit set, and m and
 * n are their sizes, the differing bits over all pairs are n Σa + m Σb - 2 a·b. Counts are stored as binary planes, so
 * a·b is a few population counts. The sums are exact, so equal distances compare equal.
 */
final class MeanDistances implements Clusters {
    private final int words;
    /** For each slot, [plane][word], flat; plane p holds bit p of every count. */
    private final long[][] planes;

    private final long[] sizes;
    private final long[] totals;

    MeanDistances(List<Profile> leaves, long[] weights) {
        planes = new long[leaves.size()][];
        sizes = weights.clone();
        totals = new long[leaves.size()];
        words = Hamming.bits(leaves.get(0)).length;
        for (int slot = 0; slot < planes.length; slot++) {
            long[] counts = counts(Hamming.bits(leaves.get(slot)));
            long weight = weights[slot];
            store(slot, Arrays.stream(counts).map(count -> count * weight).toArray());
        }
    }

    private long[] counts(long[] stored) {
        long[] counts = new long[words * 64];
        for (int i = 0; i < stored.length; i++) {
            for (long rest = stored[i]; rest != 0; rest &= rest - 1) {
                counts[i % words * 64 + Long.numberOfTrailingZeros(rest)] += 1L << (i / words);
            }
        }
        return counts;
    }

    private void store(int slot, long[] counts) {
        long any = Arrays.stream(counts).reduce(0, (a, b) -> a | b);
        planes[slot] = new long[(64 - Long.numberOfLeadingZeros(any)) * words];
        totals[slot] = Arrays.stream(counts).sum();
        for (int bit = 0; bit < counts.length; bit++) {
            for (long rest = counts[bit]; rest != 0; rest &= rest - 1) {
                planes[slot][Long.numberOfTrailingZeros(rest) * words + bit / 64] |= 1L << bit;
            }
        }
    }

    @Override
    public void distances(int from, int[] slots, int count, double[] out) {
        long[] a = planes[from];
        for (int i = 0; i < count; i++) {
            int to = slots[i];
            long[] b = planes[to];
            long dot = 0;
            for (int p = 0, shiftA = 0; p < a.length; p += words, shiftA++) {
                for (int q = 0, shift = shiftA; q < b.length; q += words, shift++) {
                    for (int w = 0; w < words; w++) {
                        dot += (long) Long.bitCount(a[p + w] & b[q + w]) << shift;
                    }
                }
            }
            out[i] = (double) (totals[from] * sizes[to] + totals[to] * sizes[from] - 2 * dot)
                    / (double) (2 * sizes[from] * sizes[to]);
        }
    }

    @Override
    public void merge(int kept, int gone, int[] slots, int count) {
        long[] counts = counts(planes[kept]);
        long[] added = counts(planes[gone]);
        Arrays.setAll(counts, bit -> counts[bit] + added[bit]);
        store(kept, counts);
        sizes[kept] += sizes[gone];
    }
}
