package org.generalab.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.experiment.Stimulus;
import org.generalab.numeric.Seed;

/** The largest samples, and what a second thread gains on long jobs. */
final class LargeTimes {
    private LargeTimes() {}

    static void run(Bench bench) {
        if (bench.wants("large compare")) {
            Bench.header("10,000 participants in a 2 GB heap", "Seconds", "Report, MB");
            Path wide = Bench.scratch("wide.csv");
            List<Stimulus> patterns = new Seed(1)
                    .draws()
                    .shuffled(IntStream.range(0, 128)
                            .mapToObj(p -> Stimulus.ofBits(p, 7))
                            .toList());
            Path design = Bench.write(
                    "wide-design.csv",
                    IntStream.range(0, 76)
                            .mapToObj(i -> patterns.get(i) + (i < 6 ? ",A" : i < 12 ? ",B" : ","))
                            .collect(Collectors.joining("\n", "stimulus,category\n", "\n")));
            Bench.execute(Bench.jar(
                    "2g",
                    "simulate " + design
                            + " --model gcm --model alcove --participants 5000 --epochs 12 --json --overwrite --out "
                            + wide));
            compare("16 patterns; 32 test answers", SizeTimes.file(10_000));
            compare("76 patterns; 152 test answers", wide);
        }
        if (bench.wants("threads")) {
            Bench.header("Long job", "One thread, one core", "One thread", "Two", "One core / two", "One thread / two");
            threads("train medin1982 --model network:hidden=2 --order fixed --epochs 2000 --learners 1000000");
            threads("fit " + SizeTimes.file(400) + " --model gcm --model alcove");
            threads("recover five-four --model gcm --model network");
            threads("recover five-four --model gcm --model network --repeats 8");
        }
    }

    private static void compare(String name, Path file) {
        double seconds = Bench.timed(
                        1, false, Bench.jar("2g", "compare " + file + " --overwrite --out " + Bench.scratch("run")))
                .seconds();
        Bench.row(
                name,
                seconds,
                (double) Bench.scratch("run").resolve("report.html").toFile().length() / 1e6);
    }

    /** A single thread still leaves the JIT the second core, unless it is held to one. */
    private static void threads(String line) {
        double alone = Bench.command(true, line + " --json --threads 1").seconds();
        double one = Bench.command(false, line + " --json --threads 1").seconds();
        double two = Bench.command(false, line + " --json --threads 2").seconds();
        Bench.row("`" + line + "`", alone, one, two, alone / two, one / two);
    }
}
