package org.generalab.benchmarks;

import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Seconds for whole commands, reports included. */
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
        Bench.header("On all cores", "Seconds");
        Stream.of(
                        "--help",
                        "compare medin1982",
                        "compare five-four",
                        "compare @edmunds2021",
                        "compare @bowman2020",
                        "compare @conaway2017",
                        "compare @nosofsky1994",
                        "compare @lee-gradients --s-plus 6 --s-minus NSW19-differential=4",
                        "profiles @bowman2020",
                        "cluster @bowman2020",
                        "train medin1982",
                        "enumerate medin1982",
                        "enumerate @bowman2020",
                        "reverse @edmunds2021",
                        "reverse @bowman2020",
                        "reverse @conaway2017",
                        "shift --unit logistic,value",
                        "reproduce pavel1988",
                        "reproduce wisniewski2012")
                .filter(line -> bench.wants("command " + line))
                .forEach(line -> Bench.row(
                        "`" + line.replace("@", "") + "`",
                        Bench.command(
                                        false,
                                        line.replaceAll(
                                                        "@(\\S+)",
                                                        Matcher.quoteReplacement(bench.material()
                                                                        .toString()) + "/data/$1/trials.csv")
                                                + (line.startsWith("-") ? "" : out))
                                .seconds()));
    }
}
