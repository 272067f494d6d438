package org.generalab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.generalab.library.Generalab;
import org.generalab.study.shift.Shift;
import org.generalab.study.shift.Sweep;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class PeakShiftTest {
    @TempDir
    Path folder;

    private static double[] column(JsonNode list, String key) {
        return list.valueStream().mapToDouble(item -> item.get(key).asDouble()).toArray();
    }

    @Test
    void theRobustClaimsHoldAndTheUnsupportedOnesAreShownFailing() {
        JsonNode result = Run.json("reproduce", "wisniewski2012");
        Map<Boolean, List<String>> verdicts = result.get("claims")
                .valueStream()
                .collect(Collectors.partitioningBy(
                        claim -> claim.get("holds").asBoolean(),
                        Collectors.mapping(claim -> claim.get("id").asString(), Collectors.toList())));
        assertThat(result.get("claims")).hasSize(46);
        assertThat(verdicts.get(true))
                .contains("W1.1 W1.2 W1.3 W1.5 W1.6 W1.8 W2.1 W2.4 W2.6 W2.8 W2.9 W3.1 W3.5 W4.1 W4.2 W4.9 W5.4"
                        .split(" ", -1));
        assertThat(verdicts.get(false)).contains("W2.12", "W3.6", "W3.8");
        assertThat(result.get("calibration").asString()).contains("calibrated on the same claims");
    }

    /** The means are those of an independent replication in numpy. */
    @Test
    void logisticShiftsGrowAndValueShiftsRiseAndFall() {
        JsonNode logistic = Run.json("shift", "--unit", "logistic", "--learners", 20);
        assertThat(column(logistic.get("levels"), "mean"))
                .containsExactly(new double[] {4.89, 6.04, 6.33, 6.43, 6.46, 6.47}, within(0.02));
        assertThat(column(logistic.get("levels"), "mode")).containsExactly(5, 7, 8, 8, 7.5, 7);
        assertThat(logistic.at("/settings/0/trend").asString()).isEqualTo("grows");
        JsonNode value = Run.json("shift", "--unit", "value");
        assertThat(column(value.get("levels"), "mean"))
                .containsExactly(new double[] {5.24, 6.01, 6.21, 5.92, 5.49, 5.19}, within(0.1));
        assertThat(value.at("/settings/0/trend").asString()).isEqualTo("rises-and-falls");
        assertThat(value.at("/settings/0/peakLevel").asString()).isEqualTo("SSE 0.2");
    }

    @Test
    void aMirroredDesignInOtherUnitsShiftsTheOtherWay() {
        JsonNode result =
                Run.json("shift", "--stimuli", "530,540,550,560,570,580,590,600", "--s-plus", 560, "--s-minus", 570);
        assertThat(result.at("/levels/2/mean").asDouble()).isCloseTo(560 - 12.1, within(1.0));
        assertThat(result.at("/levels/2/detail/measures/peakShift").asDouble()).isPositive();
    }

    @Test
    void sweepsAGridOfTrialCounts() {
        JsonNode result = Run.json(
                "shift", "--rate", "0.01,0.04", "--width-is", "sd,variance", "--trials", "7,100", "--learners", 10);
        assertThat(result.get("levels")).hasSize(8);
        assertThat(column(result.get("levels"), "medianEpochs")).containsOnly(3.5, 50);
        assertThat(result.at("/settings/3/name").asString()).isEqualTo("as variance, rate 0.04");
        Run.of("shift", "--spacing", 9).assertRefused("past the end");
        Run.of("shift", "--s-plus", 4).assertRefused("must differ");
    }

    @Test
    void anOverflowIsExplainedAndLeavesNoNaN() throws IOException {
        Path run = folder.resolve("run");
        assertThat(Run.ok("shift", "--rate", 0.25, "--out", run).out().replace('\n', ' '))
                .contains("no network finished", "200 overflowed", "0.203");
        try (Stream<Path> files = Files.walk(run)) {
            assertThat(files.filter(Files::isRegularFile).toList())
                    .allSatisfy(file -> assertThat(Files.readString(file)).doesNotContain("NaN", "Infinity"));
        }
    }

    @Test
    void publicGradientsHaveTheirKnownMeans() {
        JsonNode result = Run.json(
                "compare",
                Run.trials("lee-gradients"),
                "--s-plus",
                6,
                "--s-minus",
                "NSW19-differential=4",
                "--learners",
                10);
        Map<String, JsonNode> groups = result.get("conditions")
                .valueStream()
                .collect(Collectors.toMap(group -> group.get("name").asString(), group -> group));
        assertThat(column(result.get("conditions"), "participants")).containsExactly(14, 18, 46, 47, 88, 79);
        assertThat(column(groups.get("NSW19-differential").at("/gradient/points"), "response"))
                .containsExactly(
                        new double[] {17.97, 15.86, 13.77, 15.40, 40.27, 71.40, 75.19, 65.27, 61.97, 62.12, 61.14},
                        within(0.0051));
        assertThat(column(groups.get("NSW19-single").at("/gradient/points"), "response"))
                .containsExactly(
                        new double[] {50.30, 48.53, 54.37, 58.10, 69.19, 73.92, 58.57, 50.59, 45.15, 46.95, 42.63},
                        within(0.0051));
        assertThat(Stream.of("NSW02-similarity", "NSW09-single-pos", "NSW09-distant-neg", "NSW19-differential")
                        .map(name ->
                                groups.get(name).at("/gradient/measures/mode").asDouble()))
                .containsExactly(7.0, 6.0, 6.0, 7.0);
        assertThat((88 * groups.get("NSW19-differential").get("meanResponse").asDouble()
                                + 79
                                        * groups.get("NSW19-single")
                                                .get("meanResponse")
                                                .asDouble())
                        / 167)
                .isCloseTo(49.7001, within(1e-4));
        Run.of("compare", Run.trials("lee-gradients")).assertRefused("does not tell which stimulus is S+");
        Run.of("compare", Run.trials("lee-gradients"), "--s-plus", "nsw=6").assertRefused("names no condition");
    }

    @Test
    void twoChoiceAnswersGiveBackTheTrainingThatMadeThem() throws IOException {
        JsonNode result = Run.json(
                "compare",
                Simulated.twoChoice(folder.resolve("in.csv"), "target", "other"),
                "--model",
                "network:unit=value",
                "--model",
                "network:unit=logistic",
                "--learners",
                50);
        assertThat(result.get("conditions")
                        .valueStream()
                        .map(group -> group.at("/models/0/name").asString() + " "
                                + group.at("/models/0/level").asString()))
                .containsExactly(
                        "network:unit=value SSE 0.5", "network:unit=value SSE 0.2", "network:unit=value SSE 0.02");
        assertThat(result.at("/conditions/0/dimension/sMinus").asDouble()).isEqualTo(4);
    }

    @Test
    void asksWhichOfTwoReinforcedStimuliIsSPlus() throws IOException {
        Path file = Simulated.twoChoice(folder.resolve("in.csv"), "f", "j");
        Run.of("compare", file).assertRefused("which stimulus is S+", "f is taught at 5, and j is taught at 4");
        Run.of("compare", file, "--s-plus", 6).assertRefused("never trained");
        assertThat(Run.json("compare", file, "--s-plus", 5, "--model", "network:unit=value")
                        .at("/conditions/0/response")
                        .asString())
                .isEqualTo("f");
    }

    @Test
    void theCommandsDefaultsAreTheLibrarys() {
        assertThat(Run.ok("shift", "--json").out())
                .isEqualTo(Generalab.json(new Shift(Fixtures.lab()).run(Sweep.USUAL.runs(), Shift.USUAL_LEARNERS, 1)));
    }
}
