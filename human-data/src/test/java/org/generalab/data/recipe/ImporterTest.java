package org.generalab.data.recipe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.generalab.data.FileSource;
import org.generalab.data.TrialsWriter;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Trial;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImporterTest {
    private static final String RECIPE = """
            format: 1
            participant: id
            phase: part
            stimulus: pattern
            response: key
            feedback: right
            labels: {map: {f: A, j: B}}
            rt: time
            """;
    private static final String FILE = """
            id,part,pattern,key,right,time,worker
            007,train,0011,f,f,500,SECRET
            007,train,1100,f,j,600,SECRET
            007,test,0001,j,,700,SECRET
            """;

    @TempDir
    Path folder;

    private Importer.Imported run(String file, String recipe) throws IOException {
        return Importer.run(
                Files.writeString(folder.resolve("in.txt"), file),
                Recipe.of("recipe.yaml", recipe),
                null,
                path -> false);
    }

    private List<Trial> trials(String file, String recipe) throws IOException {
        return run(file, recipe).data().participants().get(0).trials();
    }

    private void assertRefused(String file, String recipe, String... message) {
        assertThatThrownBy(() -> run(file, recipe))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll(message)
                .hasMessageNotContaining("SECRET");
    }

    @Test
    void idsAndStimuliAreTextAndUnnamedColumnsGoNowhere() throws IOException {
        Importer.Imported imported = run(FILE, RECIPE);
        assertThat(imported.toString()).contains("id=007", "stimulus=0011").doesNotContain("SECRET");
        assertThat(run(FILE.replace("0011", "11").replace("0001", "1"), RECIPE)
                        .account()
                        .warnings())
                .singleElement()
                .asString()
                .contains("padded to 4");
    }

    @Test
    void aTrailingCommaMakesNoColumnButANamelessOneWithDataShiftsNothing() throws IOException {
        assertThat(trials(FILE.replace("\n", ",\n"), RECIPE)).isEqualTo(trials(FILE, RECIPE));
        assertThat(trials(FILE.replace("id,part,pattern", "id,part,"), RECIPE.replace(": pattern", ": ''")))
                .isEqualTo(trials(FILE, RECIPE));
    }

    @Test
    void keysMatchInAnyCaseAndAnUnmappedOneIsAnError() throws IOException {
        assertThat(trials(FILE.replace(",f,", ",F,"), RECIPE)).isEqualTo(trials(FILE, RECIPE));
        assertRefused(
                FILE.replace("0001,j", "0001,k"),
                RECIPE,
                "in.txt, line 4",
                "'k' is not in the map at recipe.yaml, line 7");
    }

    @Test
    void backslashQuotesAreReadAndRaggedRowsRefused() throws IOException {
        String escaped = FILE.replace("SECRET", "\"say \\\"a\\\", \\\"b\\\", c\"");
        assertThat(trials(escaped, RECIPE + "quotes: backslash")).isEqualTo(trials(FILE, RECIPE));
        assertRefused(escaped, RECIPE, "line 2", "cells, but the header has 7");
        assertRefused(FILE.replace(",700,SECRET", ""), RECIPE, "line 4", "cut short");
        assertRefused(FILE.replace("500,SECRET", "500,\"SECRET"), RECIPE, "line 2", "quote");
    }

    @Test
    void aTimeoutIsItsOwnStateEvenIfTheLastResponseStays() throws IOException {
        Trial timedOut = trials(FILE, RECIPE + "timeout: {time: {above: 650}}").get(2);
        assertThat(timedOut).isEqualTo(Trial.test(Stimulus.ofBits("0001"), null));
    }

    @Test
    void theCategoryFollowsFromAResponseAndItsAccuracyButNotFromAMiss() throws IOException {
        String scored = FILE.replace("f,f,", "f,1,").replace("f,j,", "f,false,");
        String recipe = RECIPE.replace("feedback: right", "feedback: {from: key, accuracy: right, categories: [f, j]}");
        assertThat(trials(scored, recipe)).isEqualTo(trials(FILE, RECIPE));
        assertRefused(scored.replace("f,false", ",false"), recipe, "line 3", "needs the category");
    }

    @Test
    void undoesFeatureOrderAndPolarity() throws IOException {
        assertThat(trials(
                        FILE,
                        RECIPE.replace(
                                ": pattern",
                                ": {from: pattern, reorder: {text: '4,1,2,3'}, agree-with: {text: '1110'}}")))
                .extracting(trial -> trial.stimulus().toString())
                .containsExactly("1000", "0111", "1001");
    }

    @Test
    void readsJsonByContentInEveryArrangementAndNeverPoolsUnidentifiedPeople() throws IOException {
        List<String> objects = FILE.lines()
                .skip(1)
                .map(
                        line -> line.replaceFirst(
                                "(.*),(.*),(.*),(.*),(.*),(.*),.*",
                                "{\"id\":\"$1\",\"part\":\"$2\",\"pattern\":\"$3\",\"key\":\"$4\",\"right\":\"$5\",\"time\":$6}"))
                .toList();
        for (String json : List.of(
                String.join("\n", objects),
                "[\n" + String.join(",\n", objects) + "]",
                "[" + String.join("][", objects) + "]")) {
            assertThat(trials(json, RECIPE)).isEqualTo(trials(FILE, RECIPE));
        }
        assertThat(trials("{\"trials\":" + objects + "}", RECIPE + "records: trials"))
                .isEqualTo(trials(FILE, RECIPE));
        assertRefused(objects + "\n" + objects.toString().replace("007", ""), RECIPE, "line 2", "never pooled");
        assertRefused(objects + "\n" + objects, RECIPE, "007 has 2 runs", "repeats");
        assertRefused("[" + objects.get(0) + ",\n{\"worker\":SECRET", RECIPE, "line 2", "not valid JSON");
    }

    @Test
    void aRestartWithinOneFileIsNotJoinedInSilence() throws IOException {
        String twice = FILE + FILE.lines().skip(1).limit(2).collect(joining("\n"));
        assertRefused(twice, RECIPE + "counter: time", "2 runs", "from line 2 (3 trials)", "from line 5 (2 trials)");
        assertRefused(twice, RECIPE + "trial: time", "line 5", "same place in the order");
        assertThat(run(twice, RECIPE + "counter: time\nrepeats: longest")
                        .account()
                        .dropped())
                .isEqualTo(Map.of("repeated run", 2L));
    }

    @Test
    void recipeFaultsGiveTheirLine() {
        assertRefused(FILE, RECIPE.replace("response:", "respones:"), "recipe.yaml, line 5", "unknown key 'respones'");
        assertRefused(FILE, RECIPE.replace("{map:", "{mapp:"), "line 7", "unknown key 'mapp'");
        assertRefused(FILE, RECIPE.replace(": time", ": tmie"), "line 8", "no file has a column 'tmie'");
        assertRefused(FILE, RECIPE.replace("format: 1", "format: 2"), "line 1", "format 1");
        assertRefused(FILE, RECIPE + "rt: key", "line 9", "given twice");
        assertRefused(FILE, RECIPE + "keep: " + "[".repeat(50_000), "line 9");
    }

    private Path zip(String entry, byte[] block, int times) throws IOException {
        Path file = Files.createDirectories(folder.resolve("a/b")).resolve("in.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
            out.putNextEntry(new ZipEntry(entry));
            for (int i = 0; i < times; i++) {
                out.write(block);
            }
        }
        return file;
    }

    @Test
    void aZipEntryCannotWriteOutsideItsFolder() throws IOException {
        Path outside = folder.resolve("escaped.csv");
        Path zip = zip("../../../../../.." + outside, FILE.getBytes(UTF_8), 1);
        assertThat(Importer.run(zip, Recipe.of("r", RECIPE), null, path -> false)
                        .data())
                .isEqualTo(run(FILE, RECIPE).data());
        assertThat(outside).doesNotExist();
    }

    @Test
    void refusesWhatIsPastTheLimits() throws IOException {
        for (String entry : List.of("big.csv", "xl/workbook.xml")) {
            Path bomb = zip(entry, new byte[1 << 20], 80);
            assertThatThrownBy(() -> Importer.run(bomb, Recipe.of("r", RECIPE), null, path -> false))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("200 times");
        }
        assertRefused("[{\"id\":" + "[".repeat(500), RECIPE, "50 deep");
        assertRefused(FILE.replace("0001", "1".repeat(1_000_001)), RECIPE, "line 4", "1,000,000 characters");
    }

    @Test
    void labelsThatASpreadsheetWouldRunAreWrittenAsTextAndReadBack() throws IOException {
        Dataset data = run(FILE.replace("007", "=cmd()"), RECIPE.replace("f: A, j: B", "f: +, j: '-'"))
                .data();
        TrialsWriter.write(data, folder.resolve("out.csv"), false);
        assertThat(Files.readAllLines(folder.resolve("out.csv")).get(2)).isEqualTo("'=cmd(),train,2,1100,'+,'-,600");
        assertThat(new FileSource()
                        .read(folder.resolve("out.csv").toString(), null)
                        .data())
                .isEqualTo(data);
    }

    /** Harmless habits must change nothing. Damage must be refused, or leave the trials as they were. */
    @Test
    void mangledFilesAndRecipesGiveTheRightTrialsOrARefusal() throws IOException {
        Dataset right = run(FILE, RECIPE).data();
        List<UnaryOperator<String>> habits = List.of(
                text -> text.replace(",", ";"),
                text -> text.replace("\n", "\r\n"),
                text -> "A title\n\n" + text,
                text -> text.replace("\n0", "\n\n0"),
                text -> text.replace("pattern", " Pattern"),
                text -> text.replace("train", "TRAIN"),
                text -> text.replace("0011", "\"0011\""),
                text -> text.replace(",,", ",NA,"));
        Draws draws = new Seed(11).draws();
        int refused = 0;
        for (int round = 0; round < 600; round++) {
            String file = FILE;
            for (UnaryOperator<String> habit : draws.shuffled(habits).subList(0, draws.below(5))) {
                file = habit.apply(file);
            }
            String recipe = RECIPE;
            if (round % 3 == 1) { // damage to a time, id or bit would only make another valid file
                List<Integer> places = Pattern.compile("[,;\na-z]")
                        .matcher(file)
                        .results()
                        .map(match -> match.start())
                        .toList();
                file = damaged(file, places.get(draws.below(places.size())), draws);
            } else if (round % 3 == 2) {
                recipe = damaged(recipe, draws.below(recipe.length()), draws);
            }
            try {
                Dataset result = run(file, recipe).data();
                boolean sameLabels = recipe.contains("f: A, j: B}")
                        && file.split("007", -1).length == 4
                        && file.matches("(?s)(.*\n007[,;].*){3}");
                if (sameLabels) {
                    assertThat(result).as(file + recipe).isEqualTo(right);
                }
            } catch (BadInput refusal) {
                assertThat(round % 3).as(refusal.getMessage()).isNotZero();
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(200);
    }

    private static String damaged(String text, int at, Draws draws) {
        String[] marks = {"\"", ",", "\n", "{", "]", ":", "\u0000", "é", "*", "&", "\t"};
        return text.substring(0, at) + marks[draws.below(marks.length)] + text.substring(at);
    }

    @Test
    void aWordThatIsMappedIsNotMissing() throws IOException {
        assertThat(trials(FILE.replace(",j,", ",None,"), RECIPE.replace("j: B", "None: B")))
                .isEqualTo(trials(FILE, RECIPE));
        assertThat(run(FILE.replace("0001,j", "0001,None"), RECIPE).account().unanswered())
                .isEqualTo(1);
    }

    @Test
    void ambiguousNumbersTimesAndOrdersAreRefused() {
        assertRefused(FILE.replace("600", "\"1,234\""), RECIPE, "line 3", "decimals or thousands");
        assertRefused(
                FILE.replace("600", "\"1,234\""),
                RECIPE.replace(": time", ": {from: time, unit: s}"),
                "line 3",
                "decimals or thousands");
        assertRefused(
                FILE.replace("00,SECRET", "0:30 PM,SECRET"), RECIPE.replace("rt:", "order:"), "does not sort as text");
        assertRefused(FILE, RECIPE + "order: part", "come before their training");
    }

    @Test
    void theLastRunIsTheLastInTheRecipesOrderAndABlankCounterHidesNoRestart() throws IOException {
        String abandoned = FILE + "007,train,0011,j,f,100,SECRET\n";
        assertThat(trials(abandoned, RECIPE + "counter: time\norder: time\nrepeats: last"))
                .isEqualTo(trials(FILE, RECIPE));
        assertRefused(abandoned.replace("700", ""), RECIPE + "counter: time", "2 runs");
    }

    @Test
    void listsKeepTheirEmptyItems() throws IOException {
        assertThat(trials(
                                FILE.replace("0001,j", "0001,f;;j"),
                                RECIPE.replace("response: key", "response: {from: key, item: 2}"))
                        .get(2)
                        .response())
                .isNull();
    }
}
