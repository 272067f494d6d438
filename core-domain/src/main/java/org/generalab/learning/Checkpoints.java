package org.generalab.learning;

/** The epochs at which learning curves are kept: 1 to 8, then four to each doubling (10, 12, 14, 16, 20, ...). */
public final class Checkpoints {
    private Checkpoints() {}

    /** The epoch of a checkpoint, numbered from 0. */
    public static long epoch(int checkpoint) {
        return checkpoint < 8 ? checkpoint + 1 : (5L + checkpoint % 4) << (checkpoint / 4 - 1);
    }

    /** How many checkpoints lie within so many epochs. */
    public static int within(long epochs) {
        int count = 0;
        while (epoch(count) <= epochs) {
            count++;
        }
        return count;
    }
}
