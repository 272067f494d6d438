package org.generalab.benchmarks;

import java.nio.file.Path;

/** Prints the tables of the performance page. Arguments: the folder with the peers and data, a Python, and a filter. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] arguments) {
        Bench bench = new Bench(Path.of(arguments[0]), arguments[1], arguments.length > 2 ? arguments[2] : "");
        TrainingRates.run(bench);
        ModelRates.run(bench);
        EnumerationTimes.run(bench);
        ClusterTimes.run(bench);
        SizeTimes.run(bench);
        CommandTimes.run(bench);
        LargeTimes.run(bench);
    }
}
