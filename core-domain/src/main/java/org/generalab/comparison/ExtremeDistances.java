package org.generalab.comparison;

import java.util.BitSet;
import java.util.List;
import org.generalab.experiment.Profile;

/** The largest or smallest Hamming distance between clusters, kept in a triangular matrix of half-distances. */
final class ExtremeDistances implements Clusters {
    private final char[][] halves;
    private final boolean largest;

    ExtremeDistances(List<Profile> leaves, boolean largest) {
        this.largest = largest;
        long[][] bits = leaves.stream().map(Hamming::bits).toArray(long[][]::new);
        halves = new char[bits.length][];
        for (int a = 0; a < bits.length; a++) {
            halves[a] = new char[a + 1];
            for (int b = 0; b < a; b++) {
                halves[a][b] = (char) Hamming.differingBits(bits[a], bits[b]);
            }
        }
    }

    private char between(int a, int b) {
        return halves[Math.max(a, b)][Math.min(a, b)];
    }

    @Override
    public double distance(int a, int b) {
        return between(a, b) / 2.0;
    }

    @Override
    public void merge(int kept, int gone, BitSet alive) {
        for (int other = 0; other >= 0; other = alive.nextSetBit(other + 1)) {
            char a = between(kept, other);
            char b = between(gone, other);
            halves[Math.max(kept, other)][Math.min(kept, other)] = (a > b) == largest ? a : b;
        }
    }
}
