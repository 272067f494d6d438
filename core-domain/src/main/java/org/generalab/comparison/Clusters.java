package org.generalab.comparison;

/** The clusters of an agglomeration in progress. Each lives in the slot of its first leaf. */
public interface Clusters {
    /** Sets {@code out[i]} to the distance from one slot to {@code slots[i]}, for i below count. Its own entry is ignored. */
    void distances(int from, int[] slots, int count, double[] out);

    /** Merges the cluster in slot {@code gone} into that in {@code kept}; {@code slots} lists those alive before. */
    void merge(int kept, int gone, int[] slots, int count);
}
