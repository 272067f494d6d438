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
import org.generalab.numeric.Seed;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Facts about public data sets that were computed independently of this code. */
class RealDataTest {
    private static JsonNode named(JsonNode list, String name) {
        return list.valueStream()
                .filter(item -> item.get("name").asString().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "edmunds2021,all,9,8,12,6,3,2",
        "bowman2020,all,38,38,18,26,13,20",
        "conaway2017,e1-full,30,30,41,30,1,0",
        "conaway2017,e1-partial,30,30,43,30,1,0",
        "conaway2017,e2a,30,30,36,26,4,0"
    })
    void profiles(
            String data,
            String condition,
            int people,
            int tested,
            int patterns,
            int distinct,
            int commonest,
            int undecided) {
        JsonNode group = named(Run.json("profiles", Run.trials(data)).get("conditions"), condition);
        assertThat(Stream.of("participants", "tested", "distinctProfiles", "onCommonest", "undecided")
                        .map(key -> group.get(key).asInt()))
                .containsExactly(people, tested, distinct, commonest, undecided);
        assertThat(group.get("transfer")).hasSize(patterns);
    }

    @Test
    void tiesAndMissingTestsAreShown() {
        JsonNode result = Run.json("profiles", Run.trials("edmunds2021"));
        assertThat(result.at("/untested/0/id").asString()).isEqualTo("P4");
        assertThat(result.at("/participants/4/id").asString()).isEqualTo("P6");
        assertThat(result.at("/participants/4/profile/10010").asString()).isEqualTo("tied");
    }

    @Test
    void theCriticalPointsGiveElevenProfiles() {
        JsonNode tree = Run.json(
                "cluster",
                "--transfer",
                "4,0",
                "4,1",
                "4,2",
                "5,0;5,1;5,2",
                "6,0 6,1 6,2",
                Run.trials("conaway2017"),
                "--condition",
                "e1-partial");
        Map<String, Integer> counts = tree.get("members")
                .valueStream()
                .collect(Collectors.toMap(
                        leaf -> leaf.get("profile").asString(),
                        leaf -> leaf.get("count").asInt()));
        assertThat(counts)
                .hasSize(11)
                .containsAllEntriesOf(Map.of("000000000", 15, "111111111", 3, "001000000", 3, "110110111", 2));
        assertThat(tree.at("/merges/9/3").asInt()).isEqualTo(30);
    }

    @Test
    void learningCurvesMatchThePublishedOnes() {
        JsonNode result = Run.json("compare", Run.trials("nosofsky1994"), "--model", "network", "--learners", 32);
        JsonNode published = new JsonMapper()
                .readTree(Fixtures.shared("reference/alcove_nosof94.json"))
                .get("human_error");
        for (int type = 0; type < 6; type++) {
            JsonNode group = named(result.get("conditions"), "type" + (type + 1));
            assertThat(group.at("/learning/stoppedAt").asString()).isEqualTo("32 right in a row");
            assertThat(group.at("/notes/0").asString()).contains("no generalization profiles");
            assertThat(group.at("/models/0/gDistance").isNull()).isTrue();
            assertThat(group.at("/models/0/curveRmse").asDouble()).isBetween(0.01, 0.6);
            for (int block = 0; block < 16; block++) {
                assertThat(group.at("/learning/curve/" + block + "/error").asDouble())
                        .isCloseTo(published.get(type).get(block).asDouble(), within(0.00051));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"edmunds2021", "bowman2020", "conaway2017"})
    void neitherRowOrderNorThreadsChangeAComparison(String data, @TempDir Path folder) throws IOException {
        List<String> lines = Files.readAllLines(Run.trials(data));
        Path shuffled = Files.write(
                folder.resolve("shuffled.csv"),
                Stream.concat(
                                Stream.of(lines.get(0)),
                                new Seed(5).draws().shuffled(lines.subList(1, lines.size())).stream())
                        .toList());
        JsonNode result = Run.json("compare", Run.trials(data), "--learners", 60, "--threads", 1);
        assertThat(Run.json("compare", shuffled, "--learners", 60, "--threads", 3)
                        .toString())
                .isEqualTo(result.toString());
        assertThat(result.at("/conditions/0/models/0/logEvidence").asDouble())
                .isGreaterThan(result.at("/conditions/0/baselines/guessing").asDouble() + 100);
    }
}
