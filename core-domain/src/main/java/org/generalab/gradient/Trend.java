package org.generalab.gradient;

import java.util.Arrays;

/** How a shift changes as training goes on. */
public enum Trend {
    GROWS,
    RISES_AND_FALLS,
    SHRINKS,
    STEADY,
    /** There are fewer than two levels to compare. */
    UNKNOWN;

    /** A change of less than this share of the gap between stimuli counts as none. */
    public static final double MARGIN = 0.1;

    /** The trend of shifts, in steps, from least training to most. */
    public static Trend of(double[] shifts) {
        if (shifts.length < 2) {
            return UNKNOWN;
        }
        double highest = Arrays.stream(shifts).max().orElseThrow();
        boolean rises = highest - shifts[0] >= MARGIN;
        boolean falls = highest - shifts[shifts.length - 1] >= MARGIN;
        return rises ? (falls ? RISES_AND_FALLS : GROWS) : falls ? SHRINKS : STEADY;
    }
}
