package org.generalab.threshold;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A threshold network with integer weights on 0/1 inputs, whose output is on for the first category. */
public record Witness(List<ThresholdUnit> hidden, ThresholdUnit output) {
    /** The network of a solution, checked by running it. */
    public static Witness of(Dichotomy problem, long[] layer) {
        Witness witness = new Witness(
                Arrays.stream(layer)
                        .mapToObj(unit -> ThresholdFunctions.unitFor(problem.split(unit)))
                        .toList(),
                ThresholdFunctions.unitFor(problem.behind(layer)));
        if (IntStream.range(0, problem.points().length)
                .anyMatch(p -> witness.fires(problem.points()[p]) != problem.isFirst(p))) {
            throw new IllegalStateException("A witness does not solve its problem");
        }
        return witness;
    }

    private boolean fires(long pattern) {
        return output.fires(IntStream.range(0, hidden.size())
                .mapToLong(u -> hidden.get(u).fires(pattern) ? 1L << u : 0)
                .sum());
    }
}
