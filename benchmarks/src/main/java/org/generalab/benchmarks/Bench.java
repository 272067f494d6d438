package org.generalab.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Text;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Times the product and its peers side by side, each pinned to one core unless the job is meant for all. */
record Bench(Path material, String python, String filter) {
    private static final int REPEATS = 3;
    private static final List<String> ONE_CORE = List.of("taskset", "-c", "0");

    /** Whether the user asked for this workload. */
    boolean wants(String name) {
        return name.contains(filter);
    }

    /** The least time of some runs, in seconds. */
    static double seconds(int runs, Runnable work) {
        return IntStream.range(0, runs)
                .mapToDouble(unused -> {
                    long start = System.nanoTime();
                    work.run();
                    return (System.nanoTime() - start) / 1e9;
                })
                .min()
                .orElseThrow();
    }

    /** The time of a library call, once the JIT is warm. */
    static double warm(Runnable work) {
        return seconds(2 * REPEATS, work);
    }

    /** The same for work that may be long, which has warmed the JIT by itself. */
    static double best(Runnable work) {
        double first = seconds(1, work);
        return first > 5 ? first : seconds(REPEATS, work);
    }

    /** The line that runs the jar in a heap of a given size. */
    static List<String> jar(String heap, String arguments) {
        return List.of(("java -Xmx" + heap + " -jar adapters-cli/target/generalab.jar " + arguments).split(" ", -1));
    }

    /** A whole command's time, start-up included, and what it printed. */
    record Timed(double seconds, String output) {
        JsonNode json() {
            return new JsonMapper().readTree(output);
        }
    }

    static Timed timed(int runs, boolean oneCore, List<String> line) {
        String[] output = {""};
        double seconds = seconds(
                runs,
                () -> output[0] = execute(Stream.concat(oneCore ? ONE_CORE.stream() : Stream.of(), line.stream())
                        .toList()));
        return new Timed(seconds, output[0]);
    }

    /** Times {@code ./generalab} with these space-separated arguments. */
    static Timed command(boolean oneCore, String arguments) {
        List<String> line = Stream.concat(Stream.of("./generalab"), Arrays.stream(arguments.split(" ", -1)))
                .toList();
        Timed first = timed(1, oneCore, line);
        return first.seconds() > 5 ? first : timed(REPEATS, oneCore, line);
    }

    /** Runs one of the peers' Python scripts. */
    Timed peer(String script, String... arguments) {
        return timed(
                1,
                true,
                Stream.concat(
                                Stream.of(
                                        python,
                                        "-B",
                                        material.resolve("peers")
                                                .resolve(script)
                                                .toString()),
                                Arrays.stream(arguments))
                        .toList());
    }

    /** The one figure that such a script prints. */
    double figure(String script, String... arguments) {
        return Double.parseDouble(peer(script, arguments).output().strip());
    }

    static String execute(List<String> line) {
        try {
            Process process = new ProcessBuilder(line)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new IllegalStateException("Failed: " + String.join(" ", line));
            }
            return output;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A file or folder name under the build's own output. */
    static Path scratch(String name) {
        return Path.of("benchmarks", "target", name);
    }

    static Path write(String name, CharSequence text) {
        try {
            return Files.writeString(scratch(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Prints a row of a Markdown table. */
    static void row(Object... cells) {
        System.out.println(Arrays.stream(cells)
                .map(cell -> cell instanceof Double value
                        ? Text.fixed(value, value < 10 ? 2 : value < 100 ? 1 : 0)
                        : cell.toString())
                .collect(joining(" | ", "| ", " |")));
    }

    static void header(String... cells) {
        System.out.println();
        row((Object[]) cells);
        System.out.println("|---".repeat(cells.length) + "|");
    }
}
