package org.generalab.threshold;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThresholdTest {
    private static final double UNLIMITED = Double.POSITIVE_INFINITY;

    private static Dichotomy problem(Design design) {
        return Dichotomy.of(design.training());
    }

    private static Design random(int bits, int patterns, Draws draws) {
        List<Integer> all = draws.shuffled(IntStream.range(0, 1 << bits).boxed().toList());
        return Design.of(
                Fixtures.AB,
                IntStream.range(0, patterns)
                        .mapToObj(i -> new Design.Item(Stimulus.ofBits(all.get(i), bits), i < 2 ? i : draws.below(2)))
                        .toList(),
                List.of());
    }

    @ParameterizedTest
    @CsvSource({"1,4", "2,14", "3,104", "4,1882", "5,94572"})
    void listsEveryThresholdFunction(int bits, int count) {
        assertThat(ThresholdFunctions.of(bits).tables).hasSize(count);
    }

    @Test
    void theSimplexFindsTheSame1882AmongAllFunctionsOfFourBits() {
        long[] cube = LongStream.range(0, 16).toArray();
        assertThat(IntStream.range(0, 1 << 16)
                        .filter(table -> Separability.separate(new Dichotomy(4, cube, table))
                                .isPresent())
                        .toArray())
                .isEqualTo(
                        Arrays.stream(ThresholdFunctions.of(4).tables).sorted().toArray());
    }

    @Test
    void unitsFoundByLinearProgramsAreThoseOfTheTable() {
        Dichotomy five = problem(random(5, 13, new Seed(2).draws()));
        assertThat(HiddenUnits.of(new Dichotomy(7, five.points(), five.first())).orElseThrow().units)
                .isEqualTo(HiddenUnits.of(five).orElseThrow().units);
    }

    /** Tries every set of units, with a linear program for each. */
    private static long bruteForce(HiddenUnits hidden, long[] layer, int depth, int from) {
        if (depth == layer.length) {
            return Separability.separate(hidden.problem.behind(layer)).isPresent() ? 1 : 0;
        }
        long count = 0;
        for (int u = from; u < hidden.count(); u++) {
            layer[depth] = hidden.units[u];
            count += bruteForce(hidden, layer, depth + 1, u + 1);
        }
        return count;
    }

    @ParameterizedTest
    @CsvSource({"3,5,6", "3,6,5", "3,8,3", "4,6,4", "4,9,3", "4,13,2", "5,7,3", "5,11,2", "7,8,2", "5,22,1"})
    void agreesWithBruteForceOnRandomDesigns(int bits, int patterns, int largest) {
        Draws draws = new Seed(bits).child(patterns).draws();
        for (int round = 0; round < 3; round++) {
            HiddenUnits hidden =
                    HiddenUnits.of(problem(random(bits, patterns, draws))).orElseThrow();
            for (int size = 1; size <= largest; size++) {
                LayerSearch search = new LayerSearch(hidden, size);
                long expected = bruteForce(hidden, new long[size], 0, 0);
                assertThat(search.count(0, 1)).isEqualTo(expected);
                assertThat(search.count(0, 3) + search.count(1, 3) + search.count(2, 3))
                        .isEqualTo(expected);
                search.list(20, UNLIMITED).orElseThrow().forEach(layer -> Witness.of(hidden.problem, layer));
            }
        }
    }

    @Test
    void pruningLosesNothingWithMorePatternsThanItsTableHolds() {
        List<Design.Item> items = IntStream.range(0, 26)
                .mapToObj(p -> new Design.Item(Stimulus.ofBits(p, 5), (p ^ (p >> 1)) & 1))
                .toList();
        HiddenUnits hidden = HiddenUnits.of(Dichotomy.of(items)).orElseThrow();
        long first = hidden.problem.first();
        long expected =
                0; // two units solve it just when the category is the AND of them or their complements, or its negation
        for (int a = 0; a < hidden.count(); a++) {
            for (int b = 0; b < a; b++) {
                for (int flips = 0; flips < 4; flips++) {
                    long both = (hidden.units[a] ^ -(flips & 1L))
                            & (hidden.units[b] ^ -(flips >> 1 & 1L))
                            & hidden.problem.all();
                    expected += both == first || both == (hidden.problem.all() & ~first) ? 1 : 0;
                }
            }
        }
        assertThat(new LayerSearch(hidden, 2).count(0, 1)).isEqualTo(expected).isPositive();
    }

    @Test
    void sampledSharesMatchExactOnes() {
        HiddenUnits hidden = HiddenUnits.of(problem(Fixtures.MEDIN)).orElseThrow();
        assertThat(Sums.mean(LayerSample.uniform(hidden, 4, 20_000, new Seed(1)).shares()))
                .isCloseTo(300_810 / hidden.layers(4), within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"UNIFORM,232,7569,0.101025,0.454192", "SPARSEST,18,36,0.152778,0.347222"})
    void weightsMedinsProfiles(Extensions.Weighting weighting, int count, int xorOdds, double first, double third) {
        Dichotomy problem = problem(Fixtures.MEDIN);
        List<long[]> solutions = new LayerSearch(HiddenUnits.of(problem).orElseThrow(), 2)
                .list(99, UNLIMITED)
                .orElseThrow();
        SortedMap<Profile, Double> profiles = new Extensions(problem, Fixtures.MEDIN.transfer(), weighting)
                .profiles(solutions, Fixtures.AB)
                .orElseThrow();
        assertThat(profiles).hasSize(count);
        assertThat(profiles.get(Fixtures.profile("AAAABBBB"))).isCloseTo(1.0 / xorOdds, within(1e-12));
        double[] shares = IntStream.range(0, 8)
                .mapToDouble(i -> profiles.entrySet().stream()
                        .mapToDouble(e -> e.getKey().cell(i) == 0 ? e.getValue() : 0)
                        .sum())
                .toArray();
        assertThat(shares)
                .containsExactly(
                        new double[] {first, first, third, third, 1 - first, 1 - first, 1 - third, 1 - third},
                        within(1e-6));
    }

    private static String run(Witness network, Stimulus pattern) {
        BiPredicate<ThresholdUnit, IntToDoubleFunction> on = (unit, input) ->
                Sums.of(unit.weights().size(), i -> unit.weights().get(i).intValue() * input.applyAsDouble(i))
                        >= (int) unit.threshold();
        return on.test(network.output(), u -> on.test(network.hidden().get(u), pattern::feature) ? 1 : 0) ? "A" : "B";
    }

    @Test
    void everyReachableProfileHasAWitnessAndNoOtherDoes() {
        Design design = Fixtures.MEDIN;
        Dichotomy problem = problem(design);
        List<long[]> solutions = new LayerSearch(HiddenUnits.of(problem).orElseThrow(), 2)
                .list(99, UNLIMITED)
                .orElseThrow();
        Set<Profile> reachable = new Extensions(problem, design.transfer(), Extensions.Weighting.UNIFORM)
                .profiles(solutions, Fixtures.AB)
                .orElseThrow()
                .keySet();
        for (int bits = 0; bits < 256; bits++) {
            Profile profile = Fixtures.profile(
                    Stimulus.ofBits(bits, 8).toString().replace('0', 'A').replace('1', 'B'));
            Need need = Need.of(design, profile, 4, UNLIMITED).orElseThrow();
            assertThat(need.atLeast())
                    .isEqualTo(reachable.contains(profile) ? 2 : 3)
                    .isEqualTo(need.atMost());
            assertThat(design.stimuli().stream()
                            .map(pattern -> run(need.witness(), pattern))
                            .collect(joining()))
                    .isEqualTo("AAAABBBB" + profile);
        }
        Draws draws = new Seed(1).draws();
        assertThat(Stream.generate(() -> RandomWeights.profile(
                                problem, solutions.get(draws.below(18)), design.transfer(), Fixtures.AB, draws))
                        .limit(300)
                        .distinct()
                        .toList())
                .hasSizeGreaterThan(20)
                .isSubsetOf(reachable);
    }

    @Test
    void findsThePapersFourRules() {
        assertThat(MinimalRules.of(problem(Fixtures.MEDIN)).orElseThrow())
                .extracting(rule -> Set.copyOf(rule.terms()))
                .containsExactlyInAnyOrder(
                        Set.of("1-0-", "-11-"), Set.of("1-0-", "--11"), Set.of("-11-", "--00"), Set.of("--00", "--11"));
    }

    @Test
    void minimalRulesAgreeWithBruteForce() {
        Draws draws = new Seed(4).draws();
        List<String> cubes = IntStream.range(0, 27)
                .mapToObj(c -> "" + "01-".charAt(c % 3) + "01-".charAt(c / 3 % 3) + "01-".charAt(c / 9))
                .toList();
        for (int round = 0; round < 30; round++) {
            Design design = random(3, 4 + draws.below(5), draws);
            Predicate<Set<String>> solves = terms -> design.training().stream()
                    .allMatch(item -> new MinimalRules.Rule(List.copyOf(terms)).covers(item.stimulus())
                            == (item.category() == 0));
            Set<Set<String>> rules = Set.of(Set.of());
            while (rules.stream().noneMatch(solves)) {
                rules = rules.stream()
                        .flatMap(terms -> cubes.stream()
                                .map(cube -> Stream.concat(terms.stream(), Stream.of(cube))
                                        .collect(Collectors.toSet())))
                        .collect(Collectors.toSet());
            }
            List<Set<String>> best = rules.stream()
                    .filter(solves)
                    .collect(Collectors.groupingBy(
                            terms -> String.join("", terms).replace("-", "").length(),
                            TreeMap::new,
                            Collectors.toList()))
                    .firstEntry()
                    .getValue();
            assertThat(MinimalRules.of(problem(design)).orElseThrow())
                    .extracting(rule -> Set.copyOf(rule.terms()))
                    .containsExactlyInAnyOrderElementsOf(best);
        }
    }
}
