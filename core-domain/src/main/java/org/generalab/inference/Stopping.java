package org.generalab.inference;

import java.util.Arrays;
import org.generalab.comparison.Criterion;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;

/**
 * 64 runs of one learner's sampled answers, each of which is right for good once it has met a criterion. A run is one bit
 * of every long here, so that they all move at once.
 */
final class Stopping {
    /** The runs that were wrong on each of the latest trials. */
    private final long[] recent;

    /** Each run's recent errors, less one more than the criterion allows: binary digits in two's complement, lowest first. */
    private final long[] excess;

    private final Draws draws;
    private long training = -1;
    private int trials;

    Stopping(Criterion criterion, Seed seed) {
        recent = new long[criterion.window()];
        excess = new long[Integer.SIZE + 1 - Integer.numberOfLeadingZeros(recent.length)];
        int start = criterion.correct() - criterion.window() - 1;
        Arrays.setAll(excess, digit -> -((start >> digit) & 1));
        draws = seed.draws();
    }

    /** Takes the learner's chance of being right on the next trial, and returns the mean of the runs'. */
    double answer(double right) {
        if (training == 0) {
            return 1;
        }
        double mean = 1 - (1 - right) * Long.bitCount(training) / Long.SIZE;
        // The due number of runs err, from a random place on. Each run's answers are then independent from trial to
        // trial.
        long luck = draws.nextLong();
        int errors = (int) ((1 - right) * Long.SIZE + (double) (luck >>> 32) * 0x1p-32);
        long wrong = errors >= Long.SIZE ? -1 : Long.rotateLeft((1L << errors) - 1, (int) luck);
        int place = trials++ % recent.length;
        long forgotten = recent[place];
        recent[place] = wrong;
        long carry = wrong ^ forgotten; // up where only this answer is wrong, and down where only the forgotten one is
        for (int digit = 0; digit < excess.length; digit++) {
            long before = excess[digit];
            excess[digit] = before ^ carry;
            carry &= before ^ forgotten;
        }
        if (trials >= recent.length) {
            training &= ~excess[excess.length - 1];
        }
        return mean;
    }
}
