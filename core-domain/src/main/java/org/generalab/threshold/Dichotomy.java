package org.generalab.threshold;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Stimulus;

/**
 * Bit patterns split into two categories. A pattern is a long whose bit i is feature i + 1; a set of patterns is a long
 * whose bit p stands for {@code points[p]}.
 *
 * @param first the patterns of the first category
 */
public record Dichotomy(int bits, long[] points, long first) {
    public static final int MOST_PATTERNS = 64;
    public static final int MOST_BITS = 20;

    /** Why a design is no dichotomy of bit patterns that can be searched, if it is not. */
    public static Optional<String> objection(Design design) {
        if (!design.isBits()) {
            return Optional.of("it needs features that are bits, and these are graded.");
        }
        if (design.categories().size() != 2
                || design.training().stream()
                                .map(Design.Item::category)
                                .distinct()
                                .count()
                        != 2) {
            return Optional.of("it needs training patterns of exactly two categories.");
        }
        if (design.training().size() > MOST_PATTERNS || design.features() > MOST_BITS) {
            return Optional.of("the search takes at most " + MOST_PATTERNS + " training patterns of " + MOST_BITS
                    + " bits, and this design has " + design.training().size() + " of " + design.features()
                    + ". Use part of the design, or sample networks with train.");
        }
        return Optional.empty();
    }

    public static Dichotomy of(List<Design.Item> items) {
        long first = 0;
        for (int p = 0; p < items.size(); p++) {
            first |= items.get(p).category() == 0 ? 1L << p : 0;
        }
        return new Dichotomy(
                items.get(0).stimulus().size(),
                points(items.stream().map(Design.Item::stimulus).toList()),
                first);
    }

    static long[] points(List<Stimulus> patterns) {
        return patterns.stream()
                .mapToLong(s -> IntStream.range(0, s.size())
                        .mapToLong(i -> (long) s.feature(i) << i)
                        .sum())
                .toArray();
    }

    public boolean isSeparable() {
        return Separability.separate(this).isPresent();
    }

    /** The set of all its patterns. */
    long all() {
        return -1L >>> (64 - points.length);
    }

    boolean isFirst(int pattern) {
        return (first >> pattern & 1) == 1;
    }

    /** The same patterns, split another way. */
    Dichotomy split(long on) {
        return new Dichotomy(bits, points, on);
    }

    /** What an output unit sees behind these hidden units, each given as the set of patterns that it is on for. */
    Dichotomy behind(long[] units) {
        long[] codes = new long[points.length];
        for (int u = 0; u < units.length; u++) {
            for (int p = 0; p < codes.length; p++) {
                codes[p] |= (units[u] >> p & 1) << u;
            }
        }
        return new Dichotomy(units.length, codes, first);
    }
}
