package org.generalab.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.math3.special.Beta;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Design;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Trial;
import org.generalab.learning.Cohort;
import org.generalab.learning.Effort;
import org.generalab.learning.Population;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Settings;
import org.generalab.study.Input;
import org.generalab.study.Training;
import org.generalab.study.Transfer;
import org.generalab.study.compare.Compare;
import org.generalab.study.compare.Comparison;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LikelihoodTest {
    private static final Design DESIGN = Fixtures.design("00", "11", "01 10");
    private static final Cohort COHORT = new Cohort(Settings.NONE, new Seed(1), 0, 1);

    private static Participant answering(String name, int times, String... answers) {
        List<Trial> trials = new ArrayList<>();
        for (int t = 0; t < times; t++) {
            IntStream.range(0, answers.length)
                    .forEach(s -> trials.add(Trial.test(DESIGN.stimuli().get(s), answers[s])));
        }
        return new Participant("simulated-" + name, "all", trials);
    }

    private static Population certain(String... profiles) {
        return Population.of(
                Arrays.stream(profiles).map(Fixtures::profile).toList(),
                DoubleStream.generate(() -> 1).limit(profiles.length).toArray(),
                DESIGN);
    }

    /** ln ∫ (1 - λ/2)^right (λ/2)^wrong dλ = ln 2 B(½; wrong + 1, right + 1). */
    private static double exact(int right, int wrong) {
        return Math.log(2 * Beta.regularizedBeta(0.5, wrong + 1, right + 1)) + Beta.logBeta(wrong + 1, right + 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 12, 32, 100, 1500})
    void integratesTheLapseRateWithoutUnderflow(int times) {
        Evidence evidence = new Likelihood(
                        DESIGN,
                        List.of(
                                answering("1", times, "A", "B", "A", "B"),
                                answering("2", times, "A", "B", "A", "A"),
                                answering("3", times, "A", null, "B", null)))
                .of(certain("ABAB"), COHORT, false)
                .all();
        assertThat(evidence.log(0)).isCloseTo(exact(4 * times, 0), within(1e-3));
        assertThat(evidence.log(1)).isCloseTo(exact(3 * times, times), within(1e-3));
        assertThat(evidence.log(2)).isCloseTo(exact(times, times), within(1e-3));
    }

    @Test
    void membersAreNotAveragedFirst() {
        Evidence evidence = new Likelihood(DESIGN, List.of(answering("1", 3, "A", "B", "A", "A")))
                .of(certain("ABAA", "ABBB"), COHORT, false)
                .all();
        assertThat(evidence.log(0))
                .isCloseTo(Math.log((Math.exp(exact(12, 0)) + Math.exp(exact(6, 6))) / 2), within(1e-9));
    }

    @Test
    void othersNeverIncludeThePersonThemself() {
        double[] logs = new Likelihood(
                        DESIGN, List.of(answering("1", 2, "A", "B", "A", "A"), answering("2", 2, "A", "B", "A", "B")))
                .fromOthers(i -> Fixtures.profile(i == 0 ? "ABAA" : "ABAB"), DESIGN);
        assertThat(logs).containsExactly(new double[] {2 * exact(2, 2), 2 * exact(6, 2)}, within(1e-9));
    }

    /** Enough people to share products and fill several tiles, with unequal numbers of answers. */
    @Test
    void aPersonsEvidenceDoesNotDependOnTheCrowd() {
        Draws draws = new Seed(1).draws();
        String[] options = {"A", "A", "B", null};
        List<String[]> answers = Stream.generate(() ->
                        Stream.generate(() -> options[draws.below(4)]).limit(4).toArray(String[]::new))
                .limit(5000)
                .toList();
        Evidence.ByScope evidence = new Likelihood(
                        DESIGN,
                        IntStream.range(0, 5000)
                                .mapToObj(i -> answering("" + i, i % 100 == 0 ? 70 : 1 + i % 3, answers.get(i)))
                                .toList())
                .of(certain("AAAA"), COHORT, false);
        for (int i = 0; i < 5000; i += 25) {
            int times = i % 100 == 0 ? 70 : 1 + i % 3;
            for (int from : new int[] {0, 2}) {
                List<String> own = Arrays.asList(answers.get(i)).subList(from, 4);
                assertThat((from == 0 ? evidence.all() : evidence.untrained()).log(i))
                        .isCloseTo(
                                exact(times * Collections.frequency(own, "A"), times * Collections.frequency(own, "B")),
                                within(1e-3));
            }
        }
    }

    @Test
    void integratesGammaOut() {
        double[][][] strengths = new double[4][2][3000];
        for (double[][] stimulus : strengths) {
            Arrays.fill(stimulus[0], 0.6);
            Arrays.fill(stimulus[1], 0.4);
        }
        double expected = Sums.of(400 * 400, cell -> {
                    double p = 1 / (1 + Math.pow(0.4 / 0.6, 0.5 * Math.pow(64, (cell % 400 + 0.5) / 400)));
                    double lapse = (Math.floorDiv(cell, 400) + 0.5) / 400;
                    double a = (1 - lapse) * p + lapse / 2;
                    return Math.pow(a, 9) * Math.pow(1 - a, 3);
                })
                / (400 * 400);
        Evidence evidence = new Likelihood(DESIGN, List.of(answering("1", 3, "A", "A", "A", "B")))
                .of(Population.sampled(strengths, Effort.untrained(3000)), COHORT, true)
                .all();
        assertThat(evidence.log(0)).isCloseTo(Math.log(expected), within(2e-3));
    }

    @Test
    void monteCarloErrorMatchesTheSpreadOverSeeds() {
        Input input = Fixtures.input(new Dataset(List.of(
                Fixtures.person("1", Fixtures.MEDIN, "AAAABBBB"), Fixtures.person("2", Fixtures.MEDIN, "AAABBBAB"))));
        List<Comparison.Score> scores = LongStream.range(0, 25)
                .mapToObj(seed -> new Compare(Fixtures.lab())
                        .run(
                                input,
                                new Compare.Request(
                                        List.of("network:unit=value"),
                                        400,
                                        seed,
                                        Training.TO_CRITERION,
                                        false,
                                        Transfer.ALL,
                                        null,
                                        null))
                        .conditions()
                        .get(0)
                        .models()
                        .get(0))
                .toList();
        double spread = Sums.standardDeviation(
                scores.stream().mapToDouble(Comparison.Score::logEvidence).toArray());
        assertThat(Sums.mean(scores, Comparison.Score::logEvidenceError) / spread)
                .isBetween(0.6, 1.6);
    }
}
