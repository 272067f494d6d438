package org.generalab.reversed;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.generalab.comparison.Course;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Design;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Trial;
import org.generalab.network.NetworkSetup;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Settings;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;

class ReversalTest {
    private static final Design DESIGN = Fixtures.MEDIN;
    private static final NetworkSetup SETUP = new NetworkSetup(DESIGN, new Settings(Map.of("max-epochs", "1000")));
    private static final Target XOR = new Target(
            Fixtures.profile("BAAABBBA").decided(DESIGN.trained()),
            DESIGN.training(),
            Fixtures.profile("AAAABBBB").decided(DESIGN.transfer()));

    @Test
    void optimizedWeightsGiveTheInitialAnswersWithinTheBoundAndLeadToTheProfile() {
        Reversal reversal = Reversal.of(SETUP, DESIGN, XOR, null, new Seed(1));
        for (double[] weights : List.of(reversal.optimizedWeights(), reversal.reversedWeights())) {
            double[][][] outputs = SETUP.trainer().respond(List.of(weights), SETUP.inputs(DESIGN.trained()));
            assertThat(Arrays.stream(outputs)
                            .map(row -> row[0][0] > 0.5 ? "A" : "B")
                            .collect(joining()))
                    .isEqualTo("BAAABBBA");
        }
        assertThat(Math.sqrt(Arrays.stream(reversal.optimizedWeights())
                        .map(w -> w * w)
                        .average()
                        .orElseThrow()))
                .isLessThanOrEqualTo(Reversal.LARGEST_RMS);
        assertThat(reversal.scores().get(Reversal.Start.OPTIMIZED).recovered()).isGreaterThan(0.95);
        assertThat(reversal.scores().get(Reversal.Start.RANDOM).recovered()).isZero();
        assertThat(reversal.scores()).doesNotContainKey(Reversal.Start.OTHER_PERSON);
    }

    @Test
    void hugeWeightsThatKeepTheProfileByNeverLearningDoNotCount() {
        Phases phases = new Phases(SETUP);
        List<Design.Item> answers = Phases.both(XOR.initial(), XOR.profile());
        double[] frozen = Arrays.stream(phases.match(
                                phases.learn(phases.random(16, new Seed(1)), answers, SETUP.criterion(16)), answers, 1)
                        .get(0)
                        .weights())
                .map(w -> 100 * w)
                .toArray();
        Replays replays = new Replays(SETUP, DESIGN, XOR);
        assertThat(replays.agreement(List.of(frozen))).containsExactly(1);
        assertThat(replays.score(List.of(frozen), 8, (start, replay) -> new Seed(replay))
                        .get(0)
                        .recovered())
                .isZero();
    }

    @Test
    void withNoTestOfTrainingPatternsTheLastTrainingAnswersAreFinal() {
        List<Trial> trials = Fixtures.person("", DESIGN, "AAAABBBB").trials().stream()
                .filter(trial -> trial.phase().teaches() || DESIGN.categoryOf(trial.stimulus()) < 0)
                .toList();
        Condition condition = new Dataset(List.of(new Participant("simulated-1", "all", trials)))
                .conditions()
                .get(0);
        assertThat(Target.of(
                                condition.participants().get(0),
                                condition,
                                Course.of(List.of(condition), null, null).get(0))
                        .finalTrained())
                .containsExactlyInAnyOrderElementsOf(DESIGN.training());
    }
}
