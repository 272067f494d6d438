package org.generalab.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Stimulus;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The counts are from an independent exhaustive search in C++, and from the paper. */
class PavelTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "xor,6,0 2",
        "parity3,51,0 0 62 9189 371157",
        "shj6,51,0 0 62",
        "medin1982,81,0 18 4304 300810",
        "five-four,126,1 185",
        "shj1,51,1",
        "shj2,51,0 2",
        "shj3,51,0 12",
        "shj4,51,1 68",
        "shj5,51,0 2",
        "parity4,940,0 0 0 12404"
    })
    void countsSolutions(String design, int units, String counts) {
        List<String> expected = List.of(counts.split(" ", -1));
        for (int size = 1; size <= expected.size(); size++) {
            JsonNode result = Run.json("enumerate", design, "--hidden", size, "--count-only");
            assertThat(result.get("solutions").asString()).isEqualTo(expected.get(size - 1));
            assertThat(result.get("units").asInt()).isEqualTo(units);
            assertThat(result.get("exact").asBoolean()).isTrue();
        }
        assertThat(Run.json("enumerate", design, "--count-only").get("hidden").asInt())
                .isEqualTo(Collections.frequency(expected, "0") + 1);
    }

    @Test
    void enumeratesTheExperimentsTask() {
        JsonNode result = Run.json("enumerate", "medin1982", "--profile", "AAAABBBB");
        assertThat(Stream.of("hidden", "solutions", "reachableProfiles", "minimalRules")
                        .map(key -> result.get(key).asInt()))
                .containsExactly(2, 18, 232, 4);
        assertThat(result.get("sizes")).hasSize(12);
        assertThat(result.at("/witnesses/0/witness/hidden")).hasSize(2);
        assertThat(Run.ok("enumerate", "xor", "--hidden", 7).out()).contains("exactly 0 solutions");
        assertThat(Run.ok("enumerate", "five-four", "--profile", "BBBAAAA").out())
                .contains("impossible with 1 hidden unit");
    }

    @Test
    void samplesWhatIsTooLargeAndSaysSo() throws IOException {
        Draws draws = new Seed(1).draws();
        String rows = draws.shuffled(IntStream.range(0, 256).boxed().toList()).stream()
                .limit(30)
                .map(p -> Stimulus.ofBits(p, 8) + "," + (draws.below(2) == 0 ? "A" : "B"))
                .collect(joining("\n"));
        JsonNode result = Run.json(
                "enumerate",
                Files.writeString(folder.resolve("wide.csv"), "stimulus,category\n" + rows),
                "--hidden",
                12,
                "--count-only");
        assertThat(result.get("exact").asBoolean()).isFalse();
        assertThat(result.at("/sizes/0/drawnFrom").asString()).contains("Gaussian");
        assertThat(result.at("/sizes/0/share").asDouble())
                .isBetween(
                        result.at("/sizes/0/interval/low").asDouble(),
                        result.at("/sizes/0/interval/high").asDouble());
        String separable = rows.replaceAll("(?m)^(0.*,).$", "$1A").replaceAll("(?m)^(1.*,).$", "$1B");
        assertThat(Run.ok(
                                "enumerate",
                                Files.writeString(folder.resolve("wide.csv"), "stimulus,category\n" + separable),
                                "--count-only")
                        .out())
                .contains("the fewest that will do, there is exactly 1 solution");
        Run.of("enumerate", Run.trials("conaway2017"), "--condition", "e2a").assertRefused("bits");
    }

    @Test
    void compareAddsTheMinimalModelsOrSaysWhyNot() {
        JsonNode small =
                Run.json("compare", Run.trials("edmunds2021"), "--learners", 20).at("/conditions/0");
        assertThat(small.get("models")
                        .valueStream()
                        .filter(model -> model.get("logEvidence").isNumber())
                        .map(model -> model.get("name").asString()))
                .contains("minimal-network:weighting=uniform", "minimal-network:weighting=sparsest", "minimal-rule");
        assertThat(small.get("people")
                        .valueStream()
                        .filter(person -> person.get("profile").isString()))
                .hasSize(8)
                .allMatch(person -> person.at("/hiddenUnits/atLeast").asInt() >= 1);
        assertThat(small.at("/strategies/groups/0/name").asString()).isEqualTo("x1 alone");
        assertThat(Run.json("compare", Run.trials("bowman2020"), "--learners", 20)
                        .at("/conditions/0/absent/0/reason")
                        .asString())
                .contains("5 bits");
    }

    @Test
    void trainStartsFromTheWeightsThatReverseSaved() throws IOException {
        Path trials = Simulated.trials(folder.resolve("in.csv"), 3, "A", "B", "");
        Path run = folder.resolve("run");
        JsonNode person = Run.json("reverse", trials, "--out", run).at("/conditions/0/people/0");
        JsonNode trained = Run.json(
                "train",
                trials,
                "--start",
                run,
                "--participant",
                person.get("id").asString(),
                "--noise",
                0.1,
                "--learners",
                200);
        assertThat(trained.at("/profiles/0/profile").asString())
                .matches(person.get("profile").asString().replace('?', '.'));
        assertThat(Files.readString(run.resolve("report.html"))).contains("existence proof", "It is not a prediction");
        Run.of("train", "xor", "--start", run, "--participant", "simulated-0").assertRefused("this design has");
        Run.of("train", trials, "--start", run, "--participant", "nobody").assertRefused("no participant 'nobody'");
        Run.of("train", trials, "--start", run.resolve("run.json"), "--participant", "simulated-0")
                .assertRefused("not a valid initial-weights.json");
    }

    @Test
    void reversesObservationalStudyAndGradedFeatures() {
        for (JsonNode result : List.of(
                Run.json("reverse", Run.trials("bowman2020")),
                Run.json(
                        "reverse",
                        Run.trials("conaway2017"),
                        "--condition",
                        "e1-partial",
                        "--transfer",
                        "4,0 5,1 6,2"))) {
            JsonNode recovered = result.at("/conditions/0/recovered");
            assertThat(recovered.get("optimized").asDouble())
                    .isGreaterThan(recovered.get("random").asDouble() + 0.1);
            assertThat(recovered.valueStream()).hasSize(6).allMatch(JsonNode::isNumber);
        }
    }

    @Test
    void reproducesThePaper() {
        JsonNode result = Run.json("reproduce", "pavel1988");
        Map<String, List<String>> byVerdict = result.get("claims")
                .valueStream()
                .collect(Collectors.groupingBy(
                        claim -> claim.get("holds").toString(),
                        Collectors.mapping(claim -> claim.get("id").asString(), Collectors.toList())));
        assertThat(byVerdict.get("false")).containsExactly("P5");
        assertThat(byVerdict.get("null")).hasSize(7);
        assertThat(result.at("/reversal/recovered/optimized").asDouble()).isGreaterThanOrEqualTo(0.95);
        assertThat(result.at("/reversal/recovered/random").asDouble()).isCloseTo(1.0 / 256, within(0.002));
    }
}
