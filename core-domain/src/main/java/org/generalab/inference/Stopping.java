package org.generalab.inference;

import java.util.Arrays;
import org.generalab.comparison.Criterion;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;

/** Several runs of one learner's sampled answers, each of which is right for good once it has met a criterion. */
final class Stopping {
    private static final int RUNS = 32;

    private final Criterion.Watch[] watches = new Criterion.Watch[RUNS];

    /** Each run has its own stream, so that every candidate's has the same luck. */
    private final long[] states = new long[RUNS];

    private int training = RUNS;

    Stopping(Criterion criterion, Seed seed) {
        Arrays.setAll(watches, unused -> criterion.watch());
        Arrays.setAll(states, run -> seed.child(run).value());
    }

    /** Takes the learner's chance of being right on the next trial, and returns the mean of the runs'. */
    double answer(double right) {
        double mean = 1 - (1 - right) * training / RUNS;
        int threshold = (int) (right * Integer.MAX_VALUE);
        for (int run = training - 1; run >= 0; run--) {
            states[run] = Draws.stepped(states[run]);
            watches[run].add(Draws.below(states[run], Integer.MAX_VALUE) < threshold);
            if (watches[run].met()) {
                watches[run] = watches[--training];
                states[run] = states[training];
            }
        }
        return mean;
    }
}
