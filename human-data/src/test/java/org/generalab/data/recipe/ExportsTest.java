package org.generalab.data.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.generalab.data.FileSource;
import org.generalab.data.TrialsWriter;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Trial;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One synthetic experiment as 18 tools and habits save it, and five public data sets as their authors did. */
class ExportsTest {
    @TempDir
    Path folder;

    static Recipe recipe(String name) {
        Path file = Path.of("../examples/recipes", name + ".yaml");
        return Files.exists(file) ? Recipe.read(file) : Recipe.bundled("public/" + name);
    }

    private static Dataset trials(Path file) {
        return new FileSource().read(file.toString(), null).trials();
    }

    static Stream<String> tools() {
        return Stream.of(
                "bids counterbalanced eprime excel-handmade gorilla-tb1 gorilla-tb2 jatos jspsych6-csv jspsych7-json jspsych8-csv labjs opensesame pavlovia psych-ds psychopy qualtrics r-write-csv r-write-csv2"
                        .split(" ", -1));
    }

    @ParameterizedTest
    @MethodSource("tools")
    void importsToTheSameTrialsAndAccountsForEveryRow(String tool) throws IOException {
        Importer.Imported imported =
                Importer.run(Fixtures.shared("exports/" + tool), recipe(tool), null, file -> false);
        TrialsWriter.write(imported.data(), folder.resolve("trials.csv"), false);
        assertThat(Files.readAllLines(folder.resolve("trials.csv")))
                .isEqualTo(Files.readAllLines(Fixtures.shared("exports/canonical.csv")));
        Importer.Account account = imported.account();
        assertThat(account.trialsKept()
                        + account.dropped().values().stream().mapToLong(n -> n).sum())
                .isEqualTo(account.rowsRead())
                .isEqualTo(account.participants().stream()
                        .mapToLong(Importer.Person::rowsRead)
                        .sum());
        assertThat(Files.readAllLines(Path.of("../examples/recipes", tool + ".yaml")))
                .hasSizeLessThan(25);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bowman2020", "conaway2017", "edmunds2021", "lee-gradients", "nosofsky1994"})
    void importsPublicOriginals(String name) {
        List<Participant> ours = Importer.run(
                        Fixtures.shared("data/" + name + "/original"), recipe(name), null, file -> false)
                .data()
                .participants();
        List<Participant> expected =
                trials(Fixtures.shared("data/" + name + "/trials.csv")).participants();
        assertThat(ours)
                .extracting(person ->
                        person.condition() + person.id() + person.trials().size())
                .isEqualTo(expected.stream()
                        .map(person -> person.condition()
                                + person.id()
                                + person.trials().size())
                        .toList());
        for (int p = 0; p < ours.size(); p++) {
            for (int t = 0; t < ours.get(p).trials().size(); t++) {
                Trial a = ours.get(p).trials().get(t);
                Trial b = expected.get(p).trials().get(t);
                // The reference rounded Bowman's times twice, so 2,816.52 ms is 2,816 there.
                boolean roundedTwice =
                        name.equals("bowman2020") && a.rt() != null && b.rt() != null && Math.abs(a.rt() - b.rt()) == 1;
                assertThat(new Trial(
                                a.phase(),
                                a.stimulus(),
                                a.response(),
                                a.rating(),
                                a.feedback(),
                                roundedTwice ? b.rt() : a.rt()))
                        .isEqualTo(b);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "bids,bids",
        "eprime,eprime",
        "gorilla-tb1,gorilla",
        "jatos,jatos",
        "jspsych7-json,jspsych",
        "jspsych8-csv,jspsych",
        "labjs,labjs",
        "opensesame,opensesame",
        "pavlovia,psychopy",
        "psych-ds,psych-ds",
        "psychopy,psychopy",
        "r-write-csv2,"
    })
    void aDraftAsksAndOnceAnsweredImports(String export, String tool) {
        Path path = Fixtures.shared("exports/" + export);
        Draft draft = Draft.of(path, null);
        assertThat(draft.tool()).isEqualTo(tool);
        assertThat(draft.preview()).hasSize(5);
        assertThatThrownBy(() -> Importer.run(path, Recipe.of("draft", draft.recipe()), null, file -> false))
                .hasMessageContaining("question is still open");
        String answered = draft.recipe()
                .replace("'f': \"?\"", "'f': A")
                .replace("'j': \"?\"", "'j': B")
                .replace("order: \"?\"", "order: yes")
                .replace("repeats: \"?\"", "repeats: last");
        assertThat(Importer.run(path, Recipe.of("draft", answered), null, file -> false)
                        .data()
                        .participants())
                .extracting(Participant::trials)
                .isEqualTo(trials(Fixtures.shared("exports/canonical.csv")).participants().stream()
                        .map(Participant::trials)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            conaway2017  | participant: subjectid; files: e1.csv; phase: {from: phase, map: {training: train, generalization: test}}; features: [F1, F2]; response: response; feedback: correctresponse | look swapped
            edmunds2021  | participant: participant; keep: {test_part: learning}; phase: {text: train}; features: [dimension1, dimension2, dimension3, dimension4, dimension5]; response: response; feedback: correct_response | Undo counterbalanced keys
            nosofsky1994 | participant: subj; condition: type; phase: {text: train}; features: [logstim]; response: resp; feedback: cat | look like padding
            """)
    void checksCatchWhatIsWrongInRealFiles(String name, String recipe, String message) {
        Path original = Fixtures.shared("data/" + name + "/original");
        assertThatThrownBy(() -> Importer.run(
                        original, Recipe.of("r", "format: 1\n" + recipe.replace("; ", "\n")), null, file -> false))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void saysWhenTheAnswerKeyContradictsTrainingAndWhenARunWasRepeated() {
        assertThat(Importer.run(
                                Fixtures.shared("data/edmunds2021/original"),
                                recipe("edmunds2021"),
                                null,
                                file -> false)
                        .account()
                        .warnings())
                .singleElement()
                .asString()
                .contains("640 of 640");
        Importer.Account account = Importer.run(
                        Fixtures.shared("exports/pavlovia"), recipe("pavlovia"), null, file -> false)
                .account();
        assertThat(account.warnings())
                .singleElement()
                .asString()
                .contains("p03", "10h47", "10h51", "prior exposure: 5 trials");
        assertThat(account.skippedFiles()).containsValue("empty");
    }
}
