package org.generalab.threshold;

import java.util.List;

/** On when the weights of the inputs that are 1 sum to at least the threshold. */
public record ThresholdUnit(List<Long> weights, long threshold) {
    boolean fires(long pattern) {
        long sum = 0;
        for (int i = 0; i < weights.size(); i++) {
            sum += (pattern >> i & 1) * weights.get(i);
        }
        return sum >= threshold;
    }

    /** The set of these patterns that it is on for. */
    long on(long[] patterns) {
        long on = 0;
        for (int p = 0; p < patterns.length; p++) {
            on |= fires(patterns[p]) ? 1L << p : 0;
        }
        return on;
    }
}
