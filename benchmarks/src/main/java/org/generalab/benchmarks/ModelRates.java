package org.generalab.benchmarks;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Text;
import org.generalab.inference.Objective;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Values;
import org.generalab.testing.SixTypes;

/** The cognitive models on one core: millions of answered trials a second, and the time to fit ALCOVE. */
final class ModelRates {
    /** Trials a second, as stated for catlearn 1.1. */
    private static final Map<String, Double> CATLEARN = new TreeMap<>(Map.of("sustain", 4900.0, "diva", 10_400.0));

    private ModelRates() {}

    static void run(Bench bench) {
        Path job = bench.material().resolve("reference/alcove_nosof94.json");
        if (bench.wants("simulate models")) {
            Bench.header("Model", "Generalab", "Peer", "Ratio");
            double alcove = rate(SixTypes.read(job, "alcove"));
            double numba = bench.figure("alcove_numba.py", "sim") / 1e6;
            Bench.row("alcove", alcove, numba, alcove / numba);
            CATLEARN.forEach((model, stated) -> {
                double rate = rate(SixTypes.read(job, model));
                Bench.row(model, rate, Text.plain(stated / 1e6), rate * 1e6 / stated);
            });
        }
        if (bench.wants("fit alcove")) {
            SixTypes types = SixTypes.read(job, "alcove");
            double[] errors = new double[10];
            double[] seconds = IntStream.range(0, errors.length)
                    .mapToDouble(i -> Bench.seconds(1, () -> errors[i] = types.fit(i + 1)))
                    .sorted()
                    .toArray();
            double numba = bench.figure("alcove_numba.py", "fit");
            Bench.header("Worst SSE of 10 seeds", "Median seconds", "Most seconds", "numba", "numba / most");
            Bench.row(
                    Text.fixed(Arrays.stream(errors).max().orElseThrow(), 5),
                    seconds[5],
                    seconds[9],
                    numba,
                    numba / seconds[9]);
        }
    }

    /** The peer's own job: one set of values at a time, on 100 orders of 256 trials for each of the six types. */
    private static double rate(SixTypes types) {
        Draws draws = new Seed(1).draws();
        List<Values> values = Stream.generate(
                        () -> types.space().at(types.space().draw(draws)))
                .limit(40)
                .toList();
        return values.size()
                * 6
                * 100
                * 256
                / 1e6
                / Bench.warm(() ->
                        values.forEach(one -> types.curves().forEach(curve -> curve.loss(one, Objective.EVERY_FOLD))));
    }
}
