package org.generalab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.generalab.library.Generalab;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Runs that are repeated, killed, starved of disk space or started twice. */
class RerunTest {
    @TempDir
    Path folder;

    private Path data;

    @BeforeEach
    void simulate() throws IOException {
        data = Simulated.trials(folder.resolve("trials.csv"), 24, "A", "B", "");
    }

    private Object[] fit(Path out) {
        return new Object[] {"fit", data, "--model", "gcm", "--model", "alcove", "--out", out};
    }

    /** Starts a command in a process of its own, and waits until it has taken its folder. */
    private static Process start(Path out, List<String> prefix, Object... arguments) throws Exception {
        Process process = new ProcessBuilder(Stream.of(
                                prefix.stream(),
                                Stream.of(
                                        Path.of(System.getProperty("java.home"), "bin", "java")
                                                .toString(),
                                        "-Xshare:auto",
                                        "-XX:-UsePerfData",
                                        "-Djava.io.tmpdir=" + out.getParent(),
                                        "-cp",
                                        System.getProperty("java.class.path"),
                                        Main.class.getName()),
                                Arrays.stream(arguments).map(String::valueOf))
                        .flatMap(part -> part)
                        .toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        await(out.resolve("run.json"), process);
        return process;
    }

    private static void await(Path file, Process writer) throws InterruptedException {
        while (!Files.exists(file) && writer.isAlive()) {
            Thread.sleep(2);
        }
    }

    private static Map<String, String> contents(Path run) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(run)) {
            for (Path file : all.filter(Files::isRegularFile)
                    .filter(file -> !file.endsWith(".generalab-lock"))
                    .toList()) {
                files.put(
                        run.relativize(file).toString(), new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
            }
        }
        return files;
    }

    private Map<String, String> unbroken() throws IOException {
        Run.ok(fit(folder.resolve("unbroken")));
        return contents(folder.resolve("unbroken"));
    }

    /** Kills a run once it has kept some work. */
    private Path interrupted() throws Exception {
        Path run = folder.resolve("interrupted");
        Process process = start(run, List.of(), fit(run));
        await(run.resolve("checkpoints.sqlite"), process);
        process.destroyForcibly().waitFor();
        assertThat(run.resolve("result.json")).doesNotExist();
        return run;
    }

    @Test
    void aFitKilledAtTwentyRandomMomentsResumesToTheSameBytes() throws Exception {
        Path whole = folder.resolve("whole");
        Process first = start(whole, List.of(), fit(whole));
        long begun = System.nanoTime();
        assertThat(first.waitFor()).isZero();
        long duration = System.nanoTime() - begun;
        Draws draws = new Seed(1).draws();
        int withKeptWork = 0;
        for (int kill = 0; kill < 20; kill++) {
            Path run = folder.resolve("killed" + kill);
            Process process = start(run, List.of(), fit(run));
            process.waitFor((long) (draws.uniform() * duration), TimeUnit.NANOSECONDS);
            (kill % 4 == 0 ? (Runnable) process::destroy : (Runnable) process::destroyForcibly).run();
            process.waitFor();
            withKeptWork += Files.exists(run.resolve("checkpoints.sqlite")) ? 1 : 0;
            Run.ok("rerun", run);
            assertThat(contents(run)).isEqualTo(contents(whole));
        }
        assertThat(withKeptWork).isPositive();
    }

    /** A limit on the size of files fails a write as a full disk does. */
    @Test
    void aRunThatCouldNotBeWrittenIsFinishedLater() throws Exception {
        Path run = folder.resolve("starved");
        Process process = start(run, List.of("sh", "-c", "ulimit -f 40; exec \"$@\"", "sh"), fit(run));
        assertThat(new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("could not be saved", "rerun")
                .doesNotContain("\tat ");
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(run.resolve("result.json")).doesNotExist();
        Run.ok("rerun", run);
        assertThat(contents(run)).isEqualTo(unbroken());
    }

    @Test
    void twoRunsCannotWriteOneFolder() throws Exception {
        Path run = folder.resolve("busy");
        Process process = start(
                run,
                List.of(),
                "recover",
                "five-four",
                "--model",
                "network",
                "--repeats",
                1000,
                "--threads",
                1,
                "--out",
                run);
        try {
            Run.of("train", "xor", "--out", run, "--overwrite").assertRefused("Another run is writing");
            Run.of("rerun", run).assertRefused("Another run is writing");
        } finally {
            process.destroyForcibly().waitFor();
        }
        Run.of("train", "xor", "--out", run).assertRefused("unfinished run");
    }

    @Test
    void keptWorkIsNeverMixedWithOtherDataOrAnotherVersion() throws Exception {
        Path run = interrupted();
        String original = Files.readString(data);
        Files.writeString(data, original + "\n");
        Run.of("rerun", run).assertRefused("trials.csv has changed");
        Files.writeString(data, original);
        Files.writeString(
                run.resolve("run.json"),
                Files.readString(run.resolve("run.json")).replace(Generalab.version(), "0.0.1"));
        Files.writeString(run.resolve("checkpoints.sqlite"), "of another version");
        Run.ok("rerun", run);
        assertThat(contents(run)).isEqualTo(unbroken());
    }

    @Test
    void listsDifferencesAndLeavesAFinishedRunAlone() throws IOException {
        Path run = folder.resolve("run");
        Run.ok("profiles", data, "--out", run);
        Map<String, String> before = contents(run);
        assertThat(Run.json("rerun", run).get("identical").asBoolean()).isTrue();
        Files.writeString(data, Files.readString(data).replace("simulated-23", "simulated-24"));
        JsonNode repeated = Run.json("rerun", run);
        assertThat(repeated.get("identical").asBoolean()).isFalse();
        assertThat(repeated.at("/changes/0").asString()).contains("trials.csv has changed");
        assertThat(repeated.at("/differences/0/place").asString()).isEqualTo("/participants/23/id");
        assertThat(contents(run)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "reverse DATA --model network:hidden=16",
                "shift --hidden 0,3,8 --rate 0.002,0.004 --learners 2000",
                "recover five-four --model gcm --repeats 2",
                "plan five-four --model gcm --model rule"
            })
    void everyLongJobResumes(String line) throws Exception {
        Function<Path, Object[]> job = out -> Stream.concat(
                        Arrays.stream(line.split(" ", -1)).map(word -> word.equals("DATA") ? data : word),
                        Stream.of("--threads", 1, "--out", out))
                .toArray();
        Path run = folder.resolve("run");
        Process process = start(run, List.of(), job.apply(run));
        await(run.resolve("checkpoints.sqlite"), process);
        process.waitFor(100, TimeUnit.MILLISECONDS);
        process.destroyForcibly().waitFor();
        Run.ok("rerun", run);
        Run.ok(job.apply(folder.resolve("whole")));
        assertThat(contents(run)).isEqualTo(contents(folder.resolve("whole")));
    }

    @Test
    void aRunThatWasToReplaceAnotherIsTheOneThatIsFinished() throws Exception {
        Path run = folder.resolve("run");
        Run.ok("train", "xor", "--out", run);
        Process process = start(run, List.of(), "compare", data, "--out", run, "--overwrite");
        await(run.resolve(".generalab-pending.json"), process);
        process.destroyForcibly().waitFor();
        Run.ok("rerun", run);
        Run.ok("compare", data, "--out", folder.resolve("whole"));
        assertThat(contents(run)).isEqualTo(contents(folder.resolve("whole")));
    }

    @Test
    void neitherARefusalNorAReplacementCostsAFile() throws IOException {
        Path mine = Files.createDirectories(folder.resolve("mine/.draft")).getParent();
        Files.writeString(mine.resolve(".draft/chapter.txt"), "mine");
        Files.writeString(mine.resolve(".lock"), "mine");
        Run.of("train", "xor", "--out", mine).assertRefused("already exists");
        assertThat(contents(mine)).containsOnlyKeys(".draft/chapter.txt", ".lock");

        Path plan = folder.resolve("plan");
        Run.ok("plan", "shj2", "--model", "gcm", "--model", "prototype", "--learners", 20, "--out", plan);
        Map<String, String> before = contents(plan);
        Run.of("train", plan.resolve("design.csv"), "--out", plan, "--overwrite")
                .assertRefused("would delete it");
        Run.of("train", "xor", "--model", "nothing", "--out", plan, "--overwrite")
                .assertRefused("Unknown model");
        assertThat(contents(plan)).isEqualTo(before);
    }

    /** The wording of its report may change; its numbers may not, without a line in the changelog. */
    @Test
    void aStoredRunOfFormatOneStillRepeats() throws Exception {
        JsonNode repeated =
                Run.json("rerun", Path.of(getClass().getResource("format-1/run").toURI()));
        assertThat(repeated.get("resumed").asBoolean()).isFalse();
        assertThat(repeated.get("differences").findValuesAsString("file"))
                .noneMatch(file -> file.equals("result.json") || file.startsWith("tables/"));
    }
}
