package org.generalab.learning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.generalab.comparison.Census;
import org.generalab.experiment.Design;
import org.generalab.experiment.Text;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every model that is found must do. */
class EveryModelTest {
    private static final Design DESIGN = Fixtures.design("1110 1010 1011 1101 0111", "1100 0110 0001 1000", "");

    static List<String> models() {
        return Fixtures.lab().models().stream().map(Model::name).toList();
    }

    private static Population populate(String text, Design design, int first, int size) {
        ChosenModel chosen = Fixtures.lab().choose(text);
        assertThat(chosen.objection(design)).isEmpty();
        return chosen.populate(
                design,
                new Schedule.ToCriterion(Order.SHUFFLED),
                new Cohort(chosen.settings(), new Seed(1), first, size));
    }

    @ParameterizedTest
    @MethodSource("models")
    void givesStrengthsForEveryStimulusAndDescribesItself(String name) {
        Population population = populate(name, DESIGN, 0, 20);
        assertThat(population.size()).isPositive();
        assertThat(Arrays.stream(population.strengths()).flatMap(Arrays::stream).flatMapToDouble(Arrays::stream))
                .hasSize(16 * 2 * population.size())
                .allMatch(strength -> strength >= 0 && strength <= 1);
        assertThat(Census.of(population, DESIGN).meanSquaredError()).isLessThan(0.25);
        assertThat(Fixtures.lab()
                        .choose(name)
                        .model()
                        .method(DESIGN, new Schedule.ToCriterion(Order.SHUFFLED), new Settings(Map.of())))
                .endsWith(".");
    }

    @ParameterizedTest
    @MethodSource("models")
    void aLearnerDoesNotDependOnItsCohort(String name) {
        Population all = populate(name, DESIGN, 0, 20);
        Population last = populate(name, DESIGN, 19, 1);
        assertThat(Arrays.stream(last.strengths()).map(stimulus -> stimulus[0][last.size() - 1]))
                .isEqualTo(Arrays.stream(all.strengths())
                        .map(stimulus -> stimulus[0][all.size() - 1])
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("models")
    void everyParameterMatters(String name) {
        Design design = name.equals("minimal-network") ? Fixtures.MEDIN : DESIGN;
        for (Parameter parameter : Fixtures.lab().choose(name).model().parameters()) {
            String other = switch (parameter.kind()) {
                case CHOICE -> parameter.choices().get(1);
                case WHOLE -> "3";
                case NUMBER -> Text.plain(Math.min(parameter.highest(), parameter.lowest() + 0.3));
                case LIST -> "0.1/0.2/0.3/0.9";
            };
            assertThat(Arrays.deepEquals(
                            populate(name + ":" + parameter.name() + "=" + other, design, 0, 20)
                                    .strengths(),
                            populate(name, design, 0, 20).strengths()))
                    .as(parameter.name())
                    .isFalse();
        }
    }
}
