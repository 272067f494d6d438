package org.generalab.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Prior;
import org.generalab.parameters.Settings;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulatorTest {
    private static final Design THREE = Design.of(
            List.of("A", "B", "C"),
            IntStream.range(0, 6)
                    .mapToObj(i -> new Design.Item(Stimulus.ofBits(i + 1, 3), i % 3))
                    .toList(),
            List.of());

    /** A network's populations and its trial-by-trial answers take different paths to the same arithmetic. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "network:gamma=1",
                "network:gamma=1,hidden=0",
                "network:gamma=1,hidden=3,unit=value,momentum=0.5",
                "alcove:gamma=1",
                "diva:gamma=1"
            })
    void answersAtTheEndAreThePopulations(String text) {
        for (Design design : List.of(Fixtures.MEDIN, THREE)) {
            ChosenModel chosen = Fixtures.lab().choose(text);
            Draws draws = new Seed(2).draws();
            Schedule.Sequence taught = new Schedule.Sequence(Stream.generate(() ->
                            new Schedule.Step(draws.below(design.training().size()), true))
                    .limit(70)
                    .toList());
            Simulator simulator = new Simulator(chosen, design);
            Cohort cohort = simulator.cohort(new Seed(1), 0, 7);
            Population population = chosen.populate(design, taught, cohort);
            ChoiceRule rule = new ChoiceRule(cohort, true, design.categories().size());
            List<Double> gaps = new ArrayList<>();
            simulator.run(
                    cohort,
                    List.of(taught.thenTesting(8)),
                    IntStream.range(70, 78).toArray(),
                    (s, probabilities) -> IntStream.range(0, 7)
                            .forEach(
                                    l -> gaps.add(Math.abs(probabilities[0][l] - rule.apply(population, s, 0)[0][l]))));
            assertThat(gaps).hasSize(56).allMatch(gap -> gap < 1e-9);
        }
    }

    @Test
    void theChoiceRuleByHand() {
        Settings settings = Settings.parse("x:gamma=2,lapse=0.1,response-bias=3/1", ChoiceRule.parameters(true));
        double[][] probabilities = new ChoiceRule(new Cohort(settings, new Seed(1), 0, 1), true, 2)
                .apply(new double[][] {{Math.log(0.2)}, {Math.log(0.4)}});
        assertThat(probabilities[0][0]).isCloseTo(0.9 * 0.12 / (0.12 + 0.16) + 0.05, within(1e-12));
    }

    @Test
    void uniformPointsGiveAFlatDirichlet() {
        Draws draws = new Seed(1).draws();
        List<double[]> drawn = Stream.generate(() -> Prior.DIRICHLET.draw(draws, 4))
                .limit(20_000)
                .toList();
        for (int i = 0; i < 4; i++) {
            int feature = i; // each weight is Beta(1, 3)
            assertThat(Sums.mean(drawn, weights -> weights[feature] > 0.5 ? 1 : 0))
                    .isCloseTo(0.125, within(0.01));
        }
    }
}
