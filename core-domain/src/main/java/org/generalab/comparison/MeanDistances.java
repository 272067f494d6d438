package org.generalab.comparison;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.generalab.experiment.Profile;

/**
 * Average Hamming distance with no distance matrix. If a and b count two clusters' members with each bit set, and m and
 * n are their sizes, the differing bits over all pairs are n Σa + m Σb - 2 a·b. Counts are stored as binary planes, so
 * a·b is a few population counts. The sums are exact, so equal distances compare equal.
 *
 * <p>Clusters of one size lie together on a shelf. Their distances then share a denominator, and the search for the
 * nearest is integer arithmetic along arrays, which the JIT vectorizes.
 */
final class MeanDistances implements Clusters {
    /** Of 32 bits each; an even number. */
    private final int words;

    /** Differing bits to a differing pattern. */
    private final int bitsPerPattern;

    /** By slot. */
    private final Cluster[] clusters;

    private final SortedMap<Long, Shelf> shelves = new TreeMap<>();
    private final int[] scratch;

    /** {@code planes} is [plane][word], where plane p holds bit p of every count; {@code total} is their sum. */
    private static final class Cluster {
        final long size;
        final long total;
        final int[][] planes;
        int place;

        Cluster(long size, long[] counts) {
            this.size = size;
            planes = new int[depth(size)][counts.length / 32];
            long sum = 0;
            for (int bit = 0; bit < counts.length; bit++) {
                sum += counts[bit];
                for (int p = 0; p < planes.length; p++) {
                    planes[p][bit / 32] |= (int) ((counts[bit] >>> p) & 1) << bit;
                }
            }
            total = sum;
        }

        long count(int bit) {
            long count = 0;
            for (int p = 0; p < planes.length; p++) {
                count |= (long) ((planes[p][bit / 32] >>> bit) & 1) << p;
            }
            return count;
        }
    }

    /** The same numbers as [plane][word][place]. */
    private final class Shelf {
        final int[][][] planes;
        int[] totals = new int[1];
        int[] slots = new int[1];
        int count;

        Shelf(long size) {
            planes = new int[depth(size)][words][1];
        }

        void put(int slot, int place) {
            Cluster cluster = clusters[slot];
            boolean full = place == slots.length;
            slots = full ? Arrays.copyOf(slots, 2 * place) : slots;
            totals = full ? Arrays.copyOf(totals, 2 * place) : totals;
            for (int p = 0; p < planes.length; p++) {
                for (int w = 0; w < words; w++) {
                    planes[p][w] = full ? Arrays.copyOf(planes[p][w], 2 * place) : planes[p][w];
                    planes[p][w][place] = cluster.planes[p][w];
                }
            }
            slots[place] = slot;
            totals[place] = (int) cluster.total;
            cluster.place = place;
        }

        /** Leaves m Σb - 2 a·b for each place in the scratch row, and returns the least. */
        int screen(Cluster from) {
            multiply(scratch, totals, (int) from.size, count);
            for (int q = 0; q < planes.length; q++) {
                for (int p = 0; p < from.planes.length; p++) {
                    for (int w = 0; w < words; w += 2) {
                        subtractOverlap(
                                scratch,
                                planes[q][w],
                                from.planes[p][w],
                                planes[q][w + 1],
                                from.planes[p][w + 1],
                                p + q + 1,
                                count);
                    }
                }
            }
            if (from.place < count && clusters[slots[from.place]] == from) {
                scratch[from.place] = Integer.MAX_VALUE;
            }
            return least(scratch, count);
        }
    }

    MeanDistances(List<Profile> leaves, long[] weights) {
        boolean binary = leaves.stream().allMatch(leaf -> leaf.categories().size() == 2 && leaf.undecided() == 0);
        Function<Profile, long[]> code = binary ? Hamming::binaryBits : Hamming::bits;
        bitsPerPattern = binary ? 1 : 2;
        words = 2 * code.apply(leaves.get(0)).length;
        clusters = new Cluster[leaves.size()];
        scratch = new int[leaves.size()];
        long[] counts = new long[32 * words];
        for (int slot = 0; slot < clusters.length; slot++) {
            long[] bits = code.apply(leaves.get(slot));
            long weight = weights[slot];
            Arrays.setAll(counts, bit -> ((bits[bit / 64] >>> bit) & 1) * weight);
            shelve(slot, new Cluster(weight, counts));
        }
    }

    private static int depth(long size) {
        return Long.SIZE - Long.numberOfLeadingZeros(size);
    }

    private void shelve(int slot, Cluster cluster) {
        clusters[slot] = cluster;
        Shelf shelf = shelves.computeIfAbsent(cluster.size, Shelf::new);
        shelf.put(slot, shelf.count++);
    }

    private void unshelve(Cluster cluster) {
        Shelf shelf = requireNonNull(shelves.get(cluster.size));
        shelf.put(shelf.slots[--shelf.count], cluster.place);
        if (shelf.count == 0) {
            shelves.remove(cluster.size);
        }
    }

    @Override
    public double distance(int first, int second) {
        Cluster a = clusters[first];
        Cluster b = clusters[second];
        long dot = 0;
        for (int p = 0; p < a.planes.length; p++) {
            for (int q = 0; q < b.planes.length; q++) {
                for (int w = 0; w < words; w++) {
                    dot += (long) Integer.bitCount(a.planes[p][w] & b.planes[q][w]) << (p + q);
                }
            }
        }
        return distance(a, b.size, a.size * b.total - 2 * dot);
    }

    private double distance(Cluster from, long size, long screened) {
        return (double) (size * from.total + screened) / (double) (bitsPerPattern * from.size * size);
    }

    @Override
    public void offerNeighbours(int slot, BitSet alive, IntConsumer neighbour) {
        Cluster from = clusters[slot];
        double best = Double.POSITIVE_INFINITY;
        for (Map.Entry<Long, Shelf> entry : shelves.entrySet()) {
            long size = entry.getKey();
            Shelf shelf = entry.getValue();
            if (64.0 * words * (double) from.size * (double) size
                    >= Integer.MAX_VALUE) { // too large to screen in an int
                Arrays.stream(shelf.slots, 0, shelf.count).forEach(neighbour);
                continue;
            }
            int least = shelf.screen(from);
            if (distance(from, size, least) <= best) {
                best = distance(from, size, least);
                for (int i = find(scratch, least, 0, shelf.count);
                        i < shelf.count;
                        i = find(scratch, least, i + 1, shelf.count)) {
                    neighbour.accept(shelf.slots[i]);
                }
            }
        }
    }

    @Override
    public void merge(int kept, int gone, BitSet alive) {
        Cluster a = clusters[kept];
        Cluster b = clusters[gone];
        unshelve(a);
        unshelve(b);
        long[] counts = new long[32 * words];
        Arrays.setAll(counts, bit -> a.count(bit) + b.count(bit));
        shelve(kept, new Cluster(a.size + b.size, counts));
    }

    private static void multiply(int[] out, int[] values, int factor, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = values[i] * factor;
        }
    }

    private static void subtractOverlap(int[] out, int[] a, int maskA, int[] b, int maskB, int shift, int n) {
        for (int i = 0; i < n; i++) {
            out[i] -= (Integer.bitCount(a[i] & maskA) + Integer.bitCount(b[i] & maskB)) << shift;
        }
    }

    private static int least(int[] values, int n) {
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < n; i++) {
            least = Math.min(least, values[i]);
        }
        return least;
    }

    private static int find(int[] values, int value, int from, int n) {
        for (int i = from; i < n; i++) {
            if (values[i] == value) {
                return i;
            }
        }
        return n;
    }
}
