package org.generalab.comparison;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.jspecify.annotations.Nullable;

/**
 * Whether people answer transfer patterns each in their own fixed way, or like draws from the group's mean, as a
 * statistical model assumes. Shuffling each pattern's answers among the people keeps the mean and removes all
 * individuality, which gives two permutation tests.
 *
 * @param repeatAgreement how often two of a person's answers to one pattern agree; null if no pattern was repeated
 * @param chanceAgreement the same after shuffling
 * @param coupling how far one pattern's answer predicts another's: the mean squared covariance, over its shuffled value
 * @param individual whether either test is significant, at 2.5% each
 */
public record Individuality(
        @Nullable Double repeatAgreement,
        @Nullable Double chanceAgreement,
        @Nullable Double repeatP,
        @Nullable Double coupling,
        @Nullable Double couplingP,
        boolean individual) {
    public static final int SHUFFLES = 499;

    /** More people or patterns than these add time and no power, so a random sample of them is used. */
    private static final int MOST_PEOPLE = 400;

    private static final int MOST_PATTERNS = 64;

    private record Test(double observed, double expected, double p) {}

    /** Null for fewer than three people. */
    public static @Nullable Individuality of(Condition condition, Seed seed) {
        Draws draws = seed.draws();
        List<int[][]> people = draws.shuffled(condition.tested()).stream()
                .limit(MOST_PEOPLE)
                .map(condition::answers)
                .toList();
        List<Integer> patterns = draws.shuffled(condition.design().transfer()).stream()
                .limit(MOST_PATTERNS)
                .map(condition.design()::indexOf)
                .toList();
        if (people.size() < 3) {
            return null;
        }
        // For each pattern: everyone's answers end to end, and how many each person gave.
        int[][] answers = patterns.stream()
                .map(s -> people.stream()
                        .flatMapToInt(person -> IntStream.range(0, person[s].length)
                                .flatMap(k -> IntStream.generate(() -> k).limit(person[s][k])))
                        .toArray())
                .toArray(int[][]::new);
        int[][] given = patterns.stream()
                .map(s -> people.stream()
                        .mapToInt(person -> Arrays.stream(person[s]).sum())
                        .toArray())
                .toArray(int[][]::new);
        Test repeats = test(
                answers,
                table -> agreement(table, given, condition.design().categories().size()),
                draws);
        int[][] typical = patterns.stream().map(s -> typical(people, s)).toArray(int[][]::new);
        Test coupling = test(typical, Individuality::coupling, draws);
        return new Individuality(
                Sums.defined(repeats.observed()),
                Sums.defined(repeats.expected()),
                Sums.defined(repeats.p()),
                Sums.defined(coupling.observed() / coupling.expected()),
                Sums.defined(coupling.p()),
                repeats.p() <= 0.025 || coupling.p() <= 0.025);
    }

    /** 1 for each person whose majority answer to a pattern is the commonest category. */
    private static int[] typical(List<int[][]> people, int s) {
        int categories = people.get(0)[s].length;
        int commonest = Math.max(
                0,
                Profile.strongest(
                        categories,
                        k -> people.stream().mapToInt(person -> person[s][k]).sum()));
        return people.stream()
                .mapToInt(person -> Profile.strongest(categories, k -> person[s][k]) == commonest ? 1 : 0)
                .toArray();
    }

    private static Test test(int[][] table, ToDoubleFunction<int[][]> statistic, Draws draws) {
        double observed = statistic.applyAsDouble(table);
        if (Double.isNaN(observed)) {
            return new Test(observed, observed, observed);
        }
        double[] shuffled = new double[SHUFFLES];
        for (int round = 0; round < SHUFFLES; round++) {
            Arrays.stream(table).forEach(draws::shuffle);
            shuffled[round] = statistic.applyAsDouble(table);
        }
        return new Test(
                observed,
                Sums.mean(shuffled),
                (1.0
                                + (double) Arrays.stream(shuffled)
                                        .filter(value -> value >= observed - 1e-12)
                                        .count())
                        / (SHUFFLES + 1));
    }

    private static double agreement(int[][] answers, int[][] given, int categories) {
        double agreeing = 0;
        double pairs = 0;
        int[] earlier = new int[categories];
        for (int s = 0; s < answers.length; s++) {
            int next = 0;
            for (int count : given[s]) {
                Arrays.fill(earlier, 0);
                for (int t = 0; t < count; t++) {
                    agreeing += earlier[answers[s][next++]]++;
                    pairs += t;
                }
            }
        }
        return agreeing / pairs;
    }

    private static double coupling(int[][] typical) {
        double people = typical[0].length;
        long[][] sets = new long[typical.length][(typical[0].length + 63) / 64];
        int[] sizes = new int[typical.length];
        double sum = 0;
        for (int s = 0; s < sets.length; s++) {
            for (int i = 0; i < typical[s].length; i++) {
                sets[s][i / 64] |= (long) typical[s][i] << i;
                sizes[s] += typical[s][i];
            }
            for (int other = 0; other < s; other++) {
                double both = (sizes[s] + sizes[other] - Hamming.differingBits(sets[s], sets[other])) / 2.0;
                double covariance = both / people - sizes[s] / people * (sizes[other] / people);
                sum += covariance * covariance;
            }
        }
        return sum / (sets.length * (sets.length - 1) / 2.0);
    }
}
