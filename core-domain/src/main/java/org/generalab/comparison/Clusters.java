package org.generalab.comparison;

import java.util.BitSet;
import java.util.function.IntConsumer;

/** The clusters of an agglomeration in progress. Each lives in the slot of its first leaf. */
public interface Clusters {
    double distance(int a, int b);

    /** Offers every cluster that might be nearest to one. Offering more, or the cluster itself, does no harm. */
    default void offerNeighbours(int from, BitSet alive, IntConsumer neighbour) {
        for (int slot = 0; slot >= 0; slot = alive.nextSetBit(slot + 1)) {
            neighbour.accept(slot);
        }
    }

    /** Merges the cluster in slot {@code gone} into that in {@code kept}. */
    void merge(int kept, int gone, BitSet alive);
}
