package org.generalab.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;
import org.generalab.experiment.GroupMeans;
import org.generalab.experiment.Participant;
import org.generalab.experiment.ProfileCounts;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Trial;
import org.generalab.study.Input;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FileSourceTest {
    private static final String CLEAN = """
            participant,phase,trial,stimulus,response,feedback
            007,train,1,0011,B,A
            007,study,2,1100,,B
            007,test,3,0000,A,
            7,train,1,1100,,B
            7,study,2,0011,,A
            7,test,3,1010,,
            """;

    @TempDir
    Path folder;

    private Input read(byte[] bytes) throws IOException {
        return new FileSource()
                .read(Files.write(folder.resolve("in.csv"), bytes).toString(), null);
    }

    private Input read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    @Test
    void readsTrials() throws IOException {
        List<Participant> people = read(CLEAN).trials().participants();
        assertThat(people).extracting(Participant::id).containsExactly("007", "7");
        assertThat(people.get(0).trials())
                .containsExactly(
                        Trial.train(Stimulus.ofBits("0011"), "B", "A"),
                        Trial.study(Stimulus.ofBits("1100"), "B"),
                        Trial.test(Stimulus.ofBits("0000"), "A"));
    }

    static Stream<String> habits() {
        return Stream.of(
                CLEAN.replace(',', ';'),
                CLEAN.replace(',', '\t'),
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("A\n", "A\r").replace("B\n", "B\r\n"),
                CLEAN.replace("\n", ",\n"),
                CLEAN.replace(",", " , "),
                "\uFEFF" + CLEAN,
                CLEAN.replace(",,", ",NA,")
                        .replace(",\n", ",NA\n")
                        .replace(',', ' ')
                        .replace("\n0", "\n1 0")
                        .replace("\n7", "\n2 7"),
                "My study; run 2\n\n" + CLEAN.replace("\n7,", "\n,,,,,\n\n7,"),
                CLEAN.replace("participant,phase", "Participant, PHASE ")
                        .replace("train", "Train")
                        .replace("0000,A", "0000,a"),
                CLEAN.replace(",,", ",NA,").replace(",\n", ",NA\n"),
                CLEAN.replace(",0011", ",11").replace(",0000", ",0"),
                CLEAN.replace(",0011", ",11.0").replace(",0000", ",0.0").replace(",1,", ",1.0,"),
                CLEAN.replaceAll("(?m)^(?=.)", "\"\","),
                CLEAN.replace("stimulus", "x1,x2,x3,x4").replaceAll(",([01])([01])([01])([01]),", ",$1,$2,$3,$4,"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("habits")
    void ordinaryHabitsChangeNothing(String text) throws IOException {
        assertThat(read(text).data()).isEqualTo(read(CLEAN).data());
    }

    @Test
    void readsUtf16() throws IOException {
        String text = CLEAN.replace("007", "Zoë");
        assertThat(read(("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE)).data())
                .isEqualTo(read(text).data());
    }

    @Test
    void anAccentIsTheSameComposedOrNot() throws IOException {
        assertThat(read(CLEAN.replace("007,test", "Zoe\u0308,test").replace("007", "Zoë"))
                        .data())
                .isEqualTo(read(CLEAN.replace("007", "Zoë")).data());
    }

    @Test
    void saysWhenItPadded() throws IOException {
        assertThat(read(CLEAN.replace(",0011", ",11").replace(",0000", ",0"))
                        .origin()
                        .notes())
                .singleElement()
                .asString()
                .contains("padded to 4 bits");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            007,test,3,0000 | 007,test,3,000   | line 4: the pattern '000' has 3 bits, but the others have 4
            007,test,3,0000 | 007,test,3,00x0  | line 4: the stimulus must be
            007,test,3      | 007,test,1       | line 4: participant 007 has trial 1 twice, here and on line 2
            007,test,3      | 007,test,2.5     | line 4: trial must be a whole number
            007,test        | 007,transfer     | line 4: the phase must be
            007,test        | ,test            | line 4: the participant is empty
            0000,A,         | 0000,timeout,    | line 4: the response 'timeout' is none of the categories
            0000,A,         | 0000,A,,9        | line 4: this row has 7 cells
            1010,,          | 1010             | line 7: this row ends before its answer
            0011,B,A        | 0011,B,          | line 2: a train trial needs the category
            phase,          | stage,           | line 1: the column 'phase' is missing
            feedback        | Response         | line 1: the column 'response' occurs 2 times
            """)
    void refusesFaultsWithTheirLine(String right, String wrong, String message) {
        assertThatThrownBy(() -> read(CLEAN.replace(right, wrong)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("in.csv, " + message);
    }

    @Test
    void linesCountTitlesAndEmptyRows() {
        assertThatThrownBy(() -> read("Title\n\n" + CLEAN.replace("\n007,test", "\n\n007,tset")))
                .hasMessageContaining("line 7:");
    }

    @Test
    void refusesLabelsThatDifferBetweenPeople() {
        assertThatThrownBy(() ->
                        read(CLEAN.replace("2,0011,,A", "2,0011,,B")).trials().conditions())
                .hasMessageContaining("0011 is taught as A to participant 007 and as B to participant 7");
    }

    @Test
    void readsDesignsWithFrequenciesAndCompletesTheTransferPatterns() throws IOException {
        Design design = read("stimulus,category\n11,b\n00,a\n11,b\n").design();
        assertThat(design.trained()).isEqualTo(Fixtures.patterns("00 11"));
        assertThat(design.epoch()).containsExactly(1, 0, 1);
        assertThat(design.transfer()).isEqualTo(Fixtures.patterns("01 10"));
    }

    @Test
    void readsMeansWithDecimalCommasAndTheLastShareLeftOut() throws IOException {
        GroupMeans.Group group = ((GroupMeans)
                        read("x1;x2;category;P_a;p_b\n0,5;1;a;0,7;0,2\n2;1;b;0;1\n3;1;c;0;0\n4;0;;0,25;0,25\n")
                                .data())
                .groups()
                .get(0);
        assertThat(group.shares().get(Stimulus.graded(0.5, 1)).byCategory()).containsExactly(0.7, 0.2, 0.1);
        assertThat(group.design().transfer()).singleElement().hasToString("4,0");
        assertThatThrownBy(() -> read("stimulus,category,p_A\n0,A,88\n1,B,12\n"))
                .hasMessageContaining("line 2: the shares");
    }

    @Test
    void readsProfiles() throws IOException {
        assertThat(((ProfileCounts) read("label,profile,count\nxor,AABB,3\n,A a ? B,1\n")
                                .data())
                        .entries())
                .containsExactly(
                        new ProfileCounts.Entry(Fixtures.profile("AABB"), "xor", 3),
                        new ProfileCounts.Entry(Fixtures.profile("AA?B"), "", 1));
        assertThatThrownBy(() -> read("profile\nAABB\nAAB\n")).hasMessageContaining("line 3");
    }

    @Test
    void bundledMeansHaveThePublishedAverages() {
        GroupMeans.Group medin = ((GroupMeans)
                        new BundledSource().read("medin1982", null).data())
                .groups()
                .get(0);
        assertThat(medin.design().stimuli()).isEqualTo(Fixtures.MEDIN.stimuli());
        assertThat(Sums.mean(
                        medin.design().transfer(),
                        s -> medin.shares().get(s).byCategory().get(0)))
                .isCloseTo(0.49375, within(1e-9));
        List<GroupMeans.Group> fiveFour =
                ((GroupMeans) new BundledSource().read("five-four", null).data()).groups();
        assertThat(fiveFour.stream()
                        .mapToDouble(group -> Sums.mean(
                                group.design().trained().subList(0, 5),
                                s -> group.shares().get(s).byCategory().get(0)))
                        .toArray())
                .containsExactly(new double[] {0.832, 0.878}, within(1e-9));
    }
}
