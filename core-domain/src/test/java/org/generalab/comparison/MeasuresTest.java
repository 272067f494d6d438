package org.generalab.comparison;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.distribution.HypergeometricDistribution;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Phase;
import org.generalab.experiment.Profile;
import org.generalab.numeric.Seed;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasuresTest {
    private static List<Profile> profiles(String... texts) {
        return Arrays.stream(texts).map(Fixtures::profile).toList();
    }

    @Test
    void gDistanceMatchesTheWorkedExample() {
        assertThat(new Overlap(0, 0, 0, 0, 0, 0, 0.75, 0.125, true).gDistance()).isCloseTo(0.198, within(5e-4));
    }

    @Test
    void overlapByHand() {
        List<Profile> people = profiles("AAA", "AAA", "ABB", "B?A", "?BB");
        List<Profile> model = profiles("AAA", "BBA", "BAB");
        double[] nearest = Overlap.nearest(people, model);
        assertThat(nearest).containsExactly(0, 0, 2, 0.5, 1.5);
        assertThat(Overlap.of(profiles("A??"), profiles("B??")).accommodated()).isZero();
        // H = {AAA, ABB}; the chance that neither is among 3 of 8 is (5/8)(4/7).
        assertThat(Overlap.of(people, model))
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-12, Double.class)
                .isEqualTo(new Overlap(5, 2, 3, 1, 0.75, 1 - 20.0 / 56, 0.6, 2.0 / 6, true));
    }

    @ParameterizedTest
    @CsvSource({"256,8,24,3", "256,232,30,6", "256,232,30,29", "16,16,5,5", "4096,280,4,0"})
    void hypergeometricTailMatchesCommonsMath(int universe, int marked, int drawn, int least) {
        assertThat(Overlap.upperTail(universe, marked, drawn, least))
                .isCloseTo(
                        new HypergeometricDistribution(universe, marked, drawn).upperCumulativeProbability(least),
                        within(1e-10));
    }

    @Test
    void wilsonIntervalMatchesNewcombesExample() {
        Interval interval = Interval.wilson(81.0 / 263, 263);
        assertThat(new double[] {interval.low(), interval.high()})
                .containsExactly(new double[] {0.2553, 0.3662}, within(1e-4));
    }

    @Test
    void responseProfilesByHand() {
        Condition condition = new Dataset(List.of(
                        Fixtures.person("1", Fixtures.MEDIN, "AAAABBBB"),
                        Fixtures.person("2", Fixtures.MEDIN, "AABBBBBB")))
                .conditions()
                .get(0);
        ResponseProfile both = ResponseProfile.ofPeople(condition, condition.participants(), new Seed(1));
        ResponseProfile.Match match = both.match(
                ResponseProfile.ofPeople(condition, condition.participants().subList(0, 1), new Seed(1)));
        assertThat(match.rmse()).isCloseTo(Math.sqrt(0.5 / 16), within(1e-12));
        assertThat(match.transferRmse()).isCloseTo(0.25, within(1e-12));
        assertThat(match.correlation()).isCloseTo(3.5 / Math.sqrt(3.4375 * 4), within(1e-12));
        assertThat(match.rmseInterval()).isEqualTo(new Interval(0, Math.sqrt(2.0 / 16)));
    }

    @Test
    void someoneWhoLeftEarlyIsNotCountedAsRight() {
        Course course = new Course(Fixtures.MEDIN, Phase.TRAIN, new Criterion(2, 2), new Criterion(2, 2), 4, 2);
        List<Course.Block> curve = course.curve(List.of(
                new Course.Run(new double[] {0, 0}, true),
                new Course.Run(new double[] {1, 1}, false),
                new Course.Run(new double[] {1, Double.NaN, 1, 0}, false)));
        assertThat(curve).extracting(Course.Block::error).containsExactly(2.0 / 3, 0.25);
        assertThat(curve).extracting(Course.Block::filledIn).containsExactly(0, 1);
    }
}
