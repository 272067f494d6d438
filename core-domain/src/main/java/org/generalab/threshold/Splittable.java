package org.generalab.threshold;

import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * Which sets of patterns one unit can split by category. It is a table with a bit for every subset of the first 20
 * patterns, and another for the last 20. With more patterns than that it may wrongly say yes, but never no.
 */
final class Splittable {
    private static final int WINDOW = 20;

    /** Within a word, the subsets that lack each of the first six patterns. */
    private static final long[] LACKING = {
        0x5555555555555555L,
        0x3333333333333333L,
        0x0F0F0F0F0F0F0F0FL,
        0x00FF00FF00FF00FFL,
        0x0000FFFF0000FFFFL,
        0x00000000FFFFFFFFL
    };

    private final int width;
    private final int shift;
    private final long[] low;
    private final long[] high;

    Splittable(Dichotomy problem, long[] units) {
        width = Math.min(WINDOW, problem.points().length);
        shift = problem.points().length - width;
        low = table(problem, units, 0);
        high = shift == 0 ? low : table(problem, units, shift);
    }

    /** Marks the patterns that each unit, or its complement, gets right, and then every subset of a marked set. */
    private long[] table(Dichotomy problem, long[] units, int from) {
        long[] table = new long[Math.max(1, (1 << width) / 64)];
        LongStream.concat(LongStream.of(0), Arrays.stream(units))
                .flatMap(on -> LongStream.of(on ^ problem.first(), ~on ^ problem.first()))
                .forEach(right -> {
                    int set = window(right >>> from);
                    table[set / 64] |= 1L << set;
                });
        for (int p = 0; p < width; p++) {
            for (int w = 0; w < table.length; w++) {
                table[w] |= p < LACKING.length
                        ? (table[w] >>> (1 << p)) & LACKING[p]
                        : table[w | (1 << (p - LACKING.length))];
            }
        }
        return table;
    }

    private int window(long patterns) {
        return (int) patterns & ((1 << width) - 1);
    }

    /** 1 for yes and 0 for no, so that answers combine without branches. */
    long test(long patterns) {
        int first = window(patterns);
        int last = window(patterns >>> shift);
        return (low[first >>> 6] >>> first) & (high[last >>> 6] >>> last) & 1;
    }
}
