package org.generalab.study.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.generalab.testing.Fixtures.MEDIN;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.comparison.Overlap;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Trial;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.study.Transfer;
import org.generalab.study.describe.Profiles;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;

class CompareTest {
    private static final Compare.Request REQUEST = Compare.Request.of("minimal-rule", "minimal-rule:category=first");

    private static List<Participant> people(int count, IntFunction<String> profile) {
        return IntStream.range(0, count)
                .mapToObj(i -> Fixtures.person("" + i, MEDIN, profile.apply(i)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static Comparison.Group compare(List<Participant> people) {
        return new Compare(Fixtures.lab())
                .run(Fixtures.input(new Dataset(people)), REQUEST)
                .conditions()
                .get(0);
    }

    private static Participant changed(Participant person, UnaryOperator<Stream<Trial>> change) {
        return new Participant(
                person.id(),
                person.condition(),
                change.apply(person.trials().stream()).toList());
    }

    private static List<Participant> onTransfer(List<Participant> people, Supplier<String> answer) {
        return people.stream()
                .map(person -> changed(
                        person,
                        trials -> trials.map(trial -> MEDIN.categoryOf(trial.stimulus()) < 0
                                ? Trial.test(trial.stimulus(), answer.get())
                                : trial)))
                .toList();
    }

    @Test
    void rememberingTheTrainingPatternsIsNotGeneralizing() {
        Draws draws = new Seed(1).draws();
        Comparison.Group group =
                compare(onTransfer(people(40, i -> "AAAABBBB"), () -> Fixtures.AB.get(draws.below(2))));
        assertThat(group.models().get(0).logEvidence())
                .isGreaterThan(group.baselines().guessing());
        assertThat(group.verdict()).isEqualTo(Comparison.Verdict.NO_BETTER_THAN_GUESSING);
    }

    @Test
    void aModelThatGivesJustThePeoplesProfilesIsAsGoodAsTheyAreAndExactTiesAreShared() {
        List<String> rules = List.of("AAAABBBB", "ABABABAB", "BABABABA", "BBBBAAAA");
        Comparison.Group group = compare(people(12, i -> rules.get(i % 4)));
        assertThat(group.verdict()).isEqualTo(Comparison.Verdict.AS_GOOD_AS_OTHER_PEOPLE);
        assertThat(group.models())
                .allMatch(score -> score.tiedWithBest() && score.bestFor() == 12 && score.gDistance() == 0);
        assertThat(compare(people(12, i -> "AAAABBBB")).verdict())
                .isEqualTo(Comparison.Verdict.WORSE_THAN_OTHER_PEOPLE);
    }

    @Test
    void anEmptyProfileMatchesNoModel() {
        List<Participant> people = people(5, i -> "AAAAAAAA");
        people.set(0, onTransfer(people, () -> null).get(0));
        Overlap overlap = compare(people).models().get(0).overlap();
        assertThat(overlap.people()).isEqualTo(4);
        assertThat(overlap.accommodated()).isZero();
    }

    @Test
    void someoneWhoLeftDuringTheTestIsNamedAndNeedNotCostEveryoneTheirProfile() {
        List<Participant> people = people(10, i -> "AAAABBBB");
        people.set(3, changed(people.get(3), trials -> trials.limit(33)));
        assertThat(compare(people).warning()).contains("8 untrained patterns", "simulated-3");
        assertThat(Profiles.of(new Dataset(people), new Transfer(List.of("0000,1110")))
                        .participants())
                .extracting(person -> person.answers().toString())
                .containsOnly("AB", "__");
    }
}
