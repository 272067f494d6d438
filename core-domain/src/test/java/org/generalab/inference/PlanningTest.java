package org.generalab.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;

class PlanningTest {
    private static Information.Answers members(String... profiles) {
        double[][][] probabilities = new double[profiles[0].length()][2][profiles.length];
        for (int m = 0; m < profiles.length; m++) {
            for (int s = 0; s < probabilities.length; s++) {
                probabilities[s][profiles[m].charAt(s) - 'A'][m] = 1;
            }
        }
        return new Information.Answers(
                DoubleStream.generate(() -> 1).limit(profiles.length).toArray(), probabilities);
    }

    @Test
    void informationIsOverWholeProfiles() {
        Information information = new Information(List.of(members("AAA", "BBA"), members("ABA", "BAB")));
        assertThat(information.of(List.of(0))).isCloseTo(0, within(1e-12));
        assertThat(information.of(List.of(0, 1))).isCloseTo(1, within(1e-12));
        assertThat(information.of(List.of(2)))
                .isCloseTo(1.5 - 0.75 * Math.log(3) / Math.log(2), within(1e-12)); // H(¼) - ½
        assertThat(information.greedy(List.of(0, 1, 2), 1)).containsExactly(2);
        assertThat(information.sampled(List.of(2), 3, 4000, new Seed(1)))
                .isCloseTo(information.of(List.of(2)), within(0.02));
    }

    /** Shepard, Hovland and Jenkins (1961): the 70 ways to halve three bits are of six types. */
    @Test
    void threeBitsHaveSixTrainingSets() {
        TrainingSets sets = new TrainingSets(Fixtures.design("000 001 010 011", "100 101 110 111", ""));
        Draws draws = new Seed(1).draws();
        assertThat(Stream.generate(() -> sets.random(draws)).limit(2000).filter(sets::isNew))
                .hasSize(6);
    }

    @Test
    void tiesAreSharedAndExperimentsAddEvidence() {
        Confusion confusion = new Confusion(List.of(
                List.of(new double[] {5, 0}, new double[] {0, 1}, new double[] {2, 2}, new double[] {5, 0}),
                List.<double[]>of(new double[] {0, 1})));
        assertThat(confusion.ofPeople()).containsExactly(List.of(0.625, 0.375), List.of(0.0, 1.0));
        assertThat(Confusion.inverted(confusion.ofPeople()))
                .containsExactly(List.of(1.0, 0.0), List.of(0.375 / 1.375, 1 / 1.375));
        assertThat(confusion.ofExperiments(30, 200, new Seed(1)).get(29).get(0).get(0))
                .isOne();
    }
}
