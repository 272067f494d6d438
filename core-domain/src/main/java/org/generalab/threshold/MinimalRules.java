package org.generalab.threshold;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.generalab.experiment.Stimulus;

/** The disjunctive normal forms for the first category that have the fewest terms, and then the fewest literals. */
public final class MinimalRules {
    public static final int MOST_BITS = 12;

    private static final int MOST_RULES = 100_000;
    private static final long MOST_STEPS = 20_000_000;

    /** A rule's terms, such as {@code 1-0-}: the first feature is 1 and the third is 0. */
    public record Rule(List<String> terms) {
        public boolean covers(Stimulus pattern) {
            return terms.stream()
                    .anyMatch(term -> IntStream.range(0, term.length())
                            .allMatch(i -> term.charAt(i) == '-' || term.charAt(i) - '0' == pattern.feature(i)));
        }

        @Override
        public String toString() {
            return String.join(" or ", terms);
        }
    }

    /** A conjunction that covers none of the second category, and would if it lost a literal. */
    private record Term(String text, int literals, long covered) {}

    private final List<Term> terms = new ArrayList<>();
    private final List<Rule> rules = new ArrayList<>();
    private int fewestLiterals = Integer.MAX_VALUE;
    private long steps;

    private MinimalRules(Dichotomy problem) {
        for (int used = 0; used < 1 << problem.bits(); used++) {
            Map<Long, Long> byValue = new TreeMap<>();
            for (int p = 0; p < problem.points().length; p++) {
                byValue.merge(problem.points()[p] & used, 1L << p, (a, b) -> a | b);
            }
            int mask = used;
            byValue.forEach((value, covered) -> {
                if ((covered & ~problem.first()) == 0 && isPrime(problem, mask, value)) {
                    terms.add(new Term(
                            IntStream.range(0, problem.bits())
                                    .mapToObj(i -> (mask >> i & 1) == 0 ? "-" : String.valueOf(value >> i & 1))
                                    .collect(joining()),
                            Integer.bitCount(mask),
                            covered));
                }
            });
        }
    }

    private static boolean isPrime(Dichotomy problem, int used, long value) {
        long needed = 0; // the literals that alone exclude some pattern of the second category
        for (int p = 0; p < problem.points().length; p++) {
            long differing = (problem.points()[p] & used) ^ value;
            needed |= !problem.isFirst(p) && Long.bitCount(differing) == 1 ? differing : 0;
        }
        return needed == used;
    }

    /** All of them, sorted; empty if the search is too large. */
    public static Optional<List<Rule>> of(Dichotomy problem) {
        if (problem.bits() > MOST_BITS) {
            return Optional.empty();
        }
        MinimalRules search = new MinimalRules(problem);
        for (int size = 1; search.rules.isEmpty() && !search.exhausted(); size++) {
            search.cover(problem.first(), search.terms, new ArrayDeque<>(), size, 0);
        }
        return search.exhausted()
                ? Optional.empty()
                : Optional.of(search.rules.stream()
                        .sorted(Comparator.comparing(Rule::toString))
                        .toList());
    }

    private boolean exhausted() {
        return steps > MOST_STEPS || rules.size() > MOST_RULES;
    }

    /** Branches on the terms that cover one uncovered pattern, barring each from the later branches. */
    private void cover(long uncovered, List<Term> allowed, Deque<String> chosen, int room, int literals) {
        if (uncovered == 0) {
            if (literals < fewestLiterals) {
                fewestLiterals = literals;
                rules.clear();
            }
            rules.add(new Rule(chosen.stream().sorted(Comparator.reverseOrder()).toList()));
            return;
        }
        steps += allowed.size() + 1;
        int[] coverers = new int[Long.SIZE];
        int widest = 0;
        for (Term term : allowed) {
            widest = Math.max(widest, Long.bitCount(term.covered() & uncovered));
            for (long rest = term.covered() & uncovered; rest != 0; rest &= rest - 1) {
                coverers[Long.numberOfTrailingZeros(rest)]++;
            }
        }
        if (widest * room < Long.bitCount(uncovered)) {
            return;
        }
        int hardest = BitSet.valueOf(new long[] {uncovered}).stream()
                .boxed()
                .min(Comparator.comparingInt(p -> coverers[p]))
                .orElseThrow();
        List<Term> left = new ArrayList<>(allowed);
        for (Term term : allowed) {
            if ((term.covered() >> hardest & 1) == 1 && !exhausted()) {
                left.remove(term);
                if (literals + term.literals() <= fewestLiterals) {
                    chosen.push(term.text());
                    cover(uncovered & ~term.covered(), left, chosen, room - 1, literals + term.literals());
                    chosen.pop();
                }
            }
        }
    }
}
