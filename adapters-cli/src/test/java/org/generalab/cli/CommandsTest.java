package org.generalab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.generalab.numeric.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class CommandsTest {
    private static final String HEADER = "participant,phase,trial,stimulus,response,feedback\n";

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("in.csv"), text);
    }

    @Test
    void badInputGetsStatusTwoWithCauseAndPlace() throws IOException {
        Path out = folder.resolve("run");
        Run.of("compare", file(""), "--out", out).assertRefused("in.csv, line 1", "empty");
        Run.of("compare", file("participant,phase,stimulus,response,feedback\n"), "--out", out)
                .assertRefused("line 1", "'trial' is missing");
        Run.of("compare", file(HEADER + "p,train,1,0011,A,A\np,train,2,0101,A,B\np,test,3,011,A,\n"), "--out", out)
                .assertRefused("line 4", "'011' has 3 bits");
        Run.of("compare", file(HEADER + "p,train,1,0011,A,A\np,train,1,0101,A,B\n"), "--out", out)
                .assertRefused("line 3", "trial 1 twice");
        Run.of("compare", "medin1982", "--model", "netwrok", "--out", out).assertRefused("'netwrok'", "network");
        assertThat(out).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            compare nowhere.csv                              | no file or data set 'nowhere.csv'
            compare xor                                      | holds no individual trials
            compare medin1982 --model network:hiden=2        | Unknown parameter 'hiden'
            compare medin1982 --model network:hidden=1.5     | whole number
            compare medin1982 --model network:rate=NaN       | rate must be
            compare medin1982 --learners 0                   | --learners
            compare medin1982 --threads 0                    | --threads
            compare medin1982 --transfer 1111                | 1111 is not a transfer pattern
            compare five-four --condition e9                 | experiment-2, experiment-3
            train xor --epochs 2 --trials 3                  | not both
            train xor --order random                         | --order
            profiles medin1982                               | holds no individual trials
            compair                                          | compare
            """)
    void badUsageGetsStatusTwo(String line, String message) {
        Run.of((Object[]) line.split(" ", -1)).assertRefused(message);
    }

    @Test
    void groupMeansGetOnlyTheMeasuresThatMeansSupport() {
        JsonNode group = Run.json("compare", "medin1982", "--model", "network:unit=value", "--learners", 200)
                .at("/conditions/0");
        assertThat(group.at("/models/0/rmse").asDouble()).isBetween(0.1, 0.5);
        assertThat(Stream.of("/participants", "/models/0/logEvidence", "/models/0/gDistance", "/models/0/rmseInterval")
                        .map(group::at))
                .allMatch(JsonNode::isNull);
    }

    @Test
    void theOrderOfRowsOfMeansChangesNoResult() throws IOException {
        List<String> rows =
                List.of("110,A,.9", "011,A,.7", "101,A,.8", "000,B,.1", "100,B,.3", "010,B,.2", "111,,.6", "001,,.4");
        for (String command : List.of("compare", "train")) {
            Set<String> results = new HashSet<>();
            for (int round = 0; round < 4; round++) {
                results.add(Run.json(
                                command,
                                file("stimulus,category,p_A\n"
                                        + String.join(
                                                "\n", new Seed(round).draws().shuffled(rows))),
                                "--learners",
                                30)
                        .toString());
            }
            assertThat(results).hasSize(1);
        }
    }

    @Test
    void trainRunsExactlyTheEpochsAskedFor() {
        JsonNode result = Run.json(
                "train",
                "medin1982",
                "--model",
                "network:hidden=2,coding=binary",
                "--epochs",
                500,
                "--order",
                "fixed",
                "--learners",
                4096);
        assertThat(result.get("presentations").asLong()).isEqualTo(4096L * 500 * 8);
        assertThat(result.get("meanSquaredError").asDouble())
                .isCloseTo(0.0183, within(0.003)); // JAX, from other initial weights
        assertThat(result.get("profiles")
                        .valueStream()
                        .mapToDouble(share -> share.get("share").asDouble())
                        .sum())
                .isCloseTo(1, within(1e-9));
    }

    @Test
    void ownTrialsTrainAPopulationForEachPerson() throws IOException {
        JsonNode group = Run.json(
                        "compare",
                        Simulated.trials(folder.resolve("in.csv"), 6, "A", "B", ""),
                        "--own-trials",
                        "--model",
                        "network:unit=value",
                        "--learners",
                        100)
                .at("/conditions/0");
        assertThat(group.at("/populations/0/outcomes/learners").asInt()).isEqualTo(600);
        assertThat(group.at("/populations/0/outcomes/meanEpochs").asDouble()).isEqualTo(6);
    }

    @Test
    void aRunFolderHoldsTheResultAndItsProvenance() throws IOException {
        Path input = Simulated.trials(folder.resolve("in.csv"), 8, "A", "B", "");
        Path out = folder.resolve("new/run");
        Run run = Run.ok("compare", input, "--learners", 50, "--seed", 9, "--out", out, "--json");
        assertThat(out.resolve("result.json")).hasContent(run.out());
        assertThat(run.out()).doesNotContain(folder.toString());
        JsonNode manifest = new JsonMapper().readTree(out.resolve("run.json"));
        assertThat(manifest.get("format").asInt()).isEqualTo(1);
        assertThat(manifest.get("seed").asInt()).isEqualTo(9);
        assertThat(manifest.get("productVersion").asString()).matches("\\d+\\.\\d+\\.\\d+");
        assertThat(manifest.at("/settings/learners").asString()).isEqualTo("50");
        assertThat(input).hasDigest("SHA-256", manifest.at("/inputs/0/sha256").asString());
        assertThat(Files.readAllLines(out.resolve("tables/people.csv"))).hasSize(9);
        assertThat(Files.readString(out.resolve("report.html")))
                .contains("These data are simulated", "--learners 50 --seed 9");
    }

    @Test
    void aFolderIsReplacedOnlyWhenAskedAndOnlyIfARunWroteAllOfIt() throws IOException {
        Path out = folder.resolve("run");
        Run.ok("train", "xor", "--learners", 5, "--out", out);
        Run.of("train", "xor", "--learners", 6, "--out", out).assertRefused("--overwrite");
        assertThat(Files.readString(out.resolve("result.json"))).contains("\"learners\": 5");
        Run.ok("train", "xor", "--learners", 6, "--out", out, "--overwrite");
        assertThat(Files.readString(out.resolve("result.json"))).contains("\"learners\": 6");
        Files.writeString(out.resolve("tables/mine.R"), "notes");
        Run.of("train", "xor", "--out", out, "--overwrite").assertRefused("tables/mine.R");
        assertThat(folder.toFile().list()).containsExactly("run");
    }

    @Test
    void labelsStayTextInTables() throws IOException {
        Path out = folder.resolve("run");
        Run.ok(
                "compare",
                Simulated.trials(folder.resolve("in.csv"), 4, "=1+1", "@b", ""),
                "--learners",
                20,
                "--out",
                out);
        try (Stream<Path> tables = Files.list(out.resolve("tables"))) {
            assertThat(tables.toList())
                    .hasSizeGreaterThan(8)
                    .allSatisfy(table -> assertThat(Files.readString(table)).doesNotContainPattern("(^|[,\n])\"?[=@]"));
        }
        assertThat(Files.readString(out.resolve("tables/design-training.csv"))).contains("'=1+1");
    }

    @Test
    void helpAndModelsListWhatThereIs() {
        assertThat(Run.ok().out()).contains("compare", "profiles", "cluster", "train", "models");
        assertThat(Run.ok("compare", "--help").out()).contains("--model", "Examples");
        assertThat(Run.ok("models").out()).contains("momentum", "0 to 0.999");
    }

    @Test
    void theProgressBarFillsAndThenClears() {
        StringWriter err = new StringWriter();
        new ProgressBar(new PrintWriter(err)).report("Training", 1, 2);
        new ProgressBar(new PrintWriter(err)).report("Training", 2, 2);
        assertThat(err.toString())
                .contains("Training [###############---------------] 1/2")
                .endsWith("\r\033[K");
    }
}
