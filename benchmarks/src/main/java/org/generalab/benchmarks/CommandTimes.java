package org.generalab.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.generalab.data.TrialsWriter;
import org.generalab.data.recipe.Importer;
import org.generalab.data.recipe.Recipe;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;

/** Seconds for whole commands, reports included, and for importing through the library too. */
final class CommandTimes {
    private CommandTimes() {}

    static void run(Bench bench) {
        String out = " --overwrite --out " + Bench.scratch("run");
        if (bench.wants("reproduce wisniewski2012")) {
            double ours = Bench.command(true, "reproduce wisniewski2012 --threads 1" + out)
                    .seconds();
            double numpy = bench.peer("peak_shift_numpy.py").seconds();
            Bench.header("On one core", "Generalab", "numpy", "Ratio");
            Bench.row("reproduce wisniewski2012", ours, numpy, numpy / ours);
        }
        if (bench.wants("import")) {
            Bench.header("Rows imported", "Command, in a 1 GB heap", "Library");
            for (int rows : new int[] {5000, 50_000, 500_000, 5_000_000}) {
                Path recipe = Bench.write(
                        "recipe.yaml",
                        "{format: 1, participant: id, phase: part, trial: n, stimulus: {from: image, match: '[01]+'}, response: key, feedback: right, rt: {from: time, unit: s}, labels: {map: {f: A, j: B}}}");
                Path export = export(rows);
                Path trials = Bench.scratch("trials.csv");
                Bench.row(
                        Text.fixed(rows, 0),
                        Bench.timed(
                                        1,
                                        false,
                                        Bench.jar(
                                                "1g",
                                                "import " + export + " --recipe " + recipe + " --overwrite --out "
                                                        + trials))
                                .seconds(),
                        Bench.best(() -> TrialsWriter.write(
                                Importer.run(export, Recipe.read(recipe), null, unused -> false)
                                        .data(),
                                trials,
                                true)));
            }
        }
        List<String> lines = Stream.of(
                        "--help",
                        "models",
                        "data list",
                        "compare medin1982",
                        "compare five-four",
                        "compare @edmunds2021",
                        "compare @bowman2020",
                        "compare @conaway2017",
                        "compare @nosofsky1994",
                        "compare @lee-gradients --s-plus 6 --s-minus NSW19-differential=4",
                        "rerun " + Bench.scratch("run"),
                        "fit medin1982",
                        "fit @bowman2020 --model gcm --model prototype --model alcove --model network",
                        "fit @nosofsky1994 --model alcove",
                        "fit @nosofsky1994 --model alcove --target curves --per experiment",
                        "reverse @bowman2020",
                        "reverse @conaway2017",
                        "reproduce pavel1988")
                .filter(line -> bench.wants("command " + line))
                .toList();
        if (!lines.isEmpty()) {
            Bench.header("On all cores", "Seconds");
        }
        lines.forEach(line -> Bench.row(
                "`" + line.replace("@", "") + "`",
                Bench.command(
                                false,
                                line.replaceAll(
                                                "@(\\S+)",
                                                Matcher.quoteReplacement(
                                                                bench.material().toString()) + "/data/$1/trials.csv")
                                        + (line.matches("(--help|models|data|rerun).*") ? "" : out))
                        .seconds()));
    }

    /** Simulated participants of 500 trials each. */
    private static Path export(int rows) {
        Draws draws = new Seed(1).draws();
        StringBuilder text = new StringBuilder("id,part,n,image,key,right,time\n");
        for (int row = 0; row < rows; row++) {
            int pattern = draws.below(64);
            text.append(String.join(
                            ",",
                            "simulated-" + row / 500,
                            row % 500 < 400 ? "train" : "test",
                            String.valueOf(row % 500),
                            "img/s" + Stimulus.ofBits(pattern, 6) + ".png",
                            draws.below(2) == 0 ? "f" : "j",
                            pattern < 32 ? "f" : "j",
                            String.valueOf(0.3 + draws.uniform())))
                    .append('\n');
        }
        return Bench.write("export.csv", text);
    }
}
