package org.generalab.benchmarks;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.data.BundledSource;
import org.generalab.data.FileSource;
import org.generalab.experiment.Design;
import org.generalab.experiment.Text;
import org.generalab.learning.Order;
import org.generalab.network.NetworkModel;
import org.generalab.study.Lab;
import org.generalab.study.Sources;
import org.generalab.study.Training;
import org.generalab.study.Workers;
import org.generalab.study.describe.Train;

/** Millions of pattern presentations a second on one core, beside JAX and hand-vectorized numba. */
final class TrainingRates {
    private static final Lab LAB = new Lab(List.of(new NetworkModel()), Workers.SERIAL);

    /** The peers' best arguments differ by workload. */
    private record Work(
            String name,
            String design,
            String model,
            int epochs,
            int commandLearners,
            String[] jax,
            String numbaBlock) {}

    private TrainingRates() {}

    static void run(Bench bench) {
        String bumps = bumps().toString();

        List<Work> works = Stream.of(
                        new Work(
                                "4-2-1",
                                "medin1982",
                                "network:hidden=2",
                                500,
                                1_000_000,
                                new String[] {"4-2-1", "tuned", "256"},
                                "128"),
                        new Work(
                                "4-8-1",
                                "medin1982",
                                "network:hidden=8",
                                500,
                                300_000,
                                new String[] {"4-8-1", "tuned", "64"},
                                "64"),
                        new Work(
                                "40-1",
                                bumps,
                                "network:hidden=0,unit=value,rate=0.01,scale=0.1,coding=binary",
                                2000,
                                1_000_000,
                                new String[] {"40-1", "tuned", "64"},
                                "64"),
                        new Work(
                                "40-3-1",
                                bumps,
                                "network:hidden=3,unit=value,rate=0.01,scale=0.1,coding=binary",
                                2000,
                                500_000,
                                new String[] {"40-3-1", "grad"},
                                "128"))
                .filter(work -> bench.wants("train " + work.name()))
                .toList();
        if (!works.isEmpty()) {
            Bench.header(
                    "Network",
                    "Library",
                    "Whole command",
                    "Shuffled, to criterion",
                    "JAX",
                    "numba",
                    "Library / JAX",
                    "Command / JAX",
                    "Library / numba");
        }
        works.forEach(work -> run(bench, work));
    }

    private static void run(Bench bench, Work work) {
        Design design = new Sources(List.of(new BundledSource(), new FileSource()))
                .read(work.design(), null)
                .design();
        double library = rate(design, work, new Training(Order.FIXED, work.epochs(), null));
        Bench.Timed whole = Bench.command(
                true,
                "train " + work.design() + " --model " + work.model() + " --order fixed --epochs " + work.epochs()
                        + " --learners " + work.commandLearners() + " --threads 1 --json");
        double command = whole.json().get("presentations").asDouble() / whole.seconds() / 1e6;
        double jax = bench.figure("nets_jax.py", work.jax()) / 1e6;
        double numba = bench.figure("nets_numba.py", work.name(), "simd", work.numbaBlock()) / 1e6;
        Bench.row(
                work.name(),
                library,
                command,
                rate(design, work, Training.TO_CRITERION),
                jax,
                numba,
                library / jax,
                command / jax,
                library / numba);
    }

    private static double rate(Design design, Work work, Training training) {
        long[] presentations = {0};
        double seconds = Bench.warm(() -> presentations[0] = new Train(LAB)
                .run(design, LAB.choose(work.model()), training, 32_768, 1)
                .presentations());
        return (double) presentations[0] / seconds / 1e6;
    }

    /** Two Gaussian bumps over 40 inputs. Two more rows, of all 0 and all 1, keep the features' range as it is. */
    private static Path bumps() {
        Function<IntToDoubleFunction, String> row = value ->
                IntStream.range(0, 40).mapToDouble(value).mapToObj(Text::plain).collect(joining(","));
        return Bench.write(
                "bumps.csv",
                String.join(
                        "\n",
                        IntStream.rangeClosed(1, 40).mapToObj(i -> "x" + i).collect(joining(",")) + ",category",
                        row.apply(i -> Math.exp(-(i - 18) * (i - 18) / 18.0)) + ",A",
                        row.apply(i -> Math.exp(-(i - 22) * (i - 22) / 18.0)) + ",B",
                        row.apply(i -> 0) + ",",
                        row.apply(i -> 1) + ","));
    }
}
