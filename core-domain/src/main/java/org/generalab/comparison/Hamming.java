package org.generalab.comparison;

import org.generalab.experiment.Profile;

/**
 * The number of patterns on which two profiles differ. An undecided cell is ½ from any category and 0 from another
 * undecided cell, because skipping such cells would break the triangle inequality.
 *
 * <p>With one bit for each cell and category, that is half the number of differing bits.
 */
public final class Hamming {
    private Hamming() {}

    public static double distance(Profile a, Profile b) {
        return differingBits(bits(a), bits(b)) / 2.0;
    }

    static long[] bits(Profile profile) {
        int categories = profile.categories().size();
        long[] words = new long[(profile.size() * categories + 63) / 64];
        for (int i = 0; i < profile.size(); i++) {
            if (profile.cell(i) >= 0) {
                int bit = i * categories + profile.cell(i);
                words[bit / 64] |= 1L << bit;
            }
        }
        return words;
    }

    /** One bit a cell, which is enough for a decided profile of two categories. */
    static long[] binaryBits(Profile profile) {
        long[] words = new long[(profile.size() + 63) / 64];
        for (int i = 0; i < profile.size(); i++) {
            words[i / 64] |= (long) profile.cell(i) << i;
        }
        return words;
    }

    static int differingBits(long[] a, long[] b) {
        int count = 0;
        for (int w = 0; w < a.length; w++) {
            count += Long.bitCount(a[w] ^ b[w]);
        }
        return count;
    }
}
