package org.generalab.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Phase;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Trial;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;

class StrategiesTest {
    private static Strategies strategies(List<Participant> people) {
        Condition condition = new Dataset(people).conditions().get(0);
        return Strategies.of(
                condition, Course.of(List.of(condition), null, null).get(0), new Seed(1));
    }

    @Test
    void groupsPeopleByTheNearestRuleAndSeesTheirIndividuality() {
        List<String> profiles = List.of("AAAABBBB", "AAAABBBA", "BBBAAABA", "BBBAAABA", "AAAABBBB");
        Strategies found = strategies(IntStream.range(0, 20)
                .mapToObj(i -> Fixtures.person("" + i, Fixtures.MEDIN, profiles.get(i % 5)))
                .toList());
        assertThat(found.groups())
                .extracting(group -> group.name() + " " + group.size())
                .containsExactly("XOR of x3 and x4 12", "x1 alone 8");
        assertThat(found.people().get(1).distance()).isEqualTo(1);
        assertThat(found.individuality().repeatAgreement()).isEqualTo(1);
        assertThat(found.individuality().individual()).isTrue();
    }

    @Test
    void drawsFromOneMeanAreRarelyCalledIndividual() {
        Draws draws = new Seed(8).draws();
        Supplier<List<Trial>> person = () -> Fixtures.person("", Fixtures.MEDIN, "AAAABBBB").trials().stream()
                .map(trial -> trial.phase() == Phase.TEST && draws.uniform() < 0.3
                        ? Trial.test(trial.stimulus(), trial.response().equals("A") ? "B" : "A")
                        : trial)
                .toList();
        long called = Stream.generate(() -> strategies(IntStream.range(0, 20)
                        .mapToObj(i -> new Participant("simulated-" + i, "all", person.get()))
                        .toList()))
                .limit(40)
                .filter(found -> found.individuality().individual())
                .count();
        assertThat(called).isLessThanOrEqualTo(5);
    }

    @Test
    void countsStableResponsesPatternByPattern() {
        List<Trial> trials = new ArrayList<>();
        for (int t = 0; t < 12; t++) {
            trials.add(Trial.train(Stimulus.ofBits("1111"), "BBBBABBAAAAA".substring(t, t + 1), "A"));
            trials.add(Trial.train(Stimulus.ofBits("0010"), t == 2 ? null : "BBBBBAAABABA".substring(t, t + 1), "B"));
        }
        Course course = new Course(Fixtures.MEDIN, Phase.TRAIN, Criterion.USUAL, null, 24, 8);
        assertThat(Stability.of(new Participant("simulated-1", "all", trials), course))
                .isEqualTo(new Stability(5 + 4, 4, 3 + 7));
    }
}
