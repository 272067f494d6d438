package org.generalab.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.generalab.comparison.Linkage;
import org.generalab.data.TrialsWriter;
import org.generalab.experiment.Text;
import org.generalab.library.Generalab;
import org.generalab.study.Input;
import org.generalab.study.Lab;
import org.generalab.study.Training;
import org.generalab.study.Transfer;
import org.generalab.study.compare.Compare;
import org.generalab.study.describe.Clustering;
import org.generalab.study.describe.Profiles;
import org.generalab.study.describe.Train;
import org.generalab.study.enumerate.Enumerate;
import org.generalab.study.fit.Fit;
import org.generalab.study.reproduce.ReproduceWisniewski;
import org.generalab.study.reverse.Reverse;
import org.generalab.study.shift.Shift;
import org.generalab.study.shift.Sweep;
import org.generalab.study.simulate.Experiment;
import org.generalab.study.simulate.Plan;
import org.generalab.study.simulate.Recover;
import org.generalab.study.simulate.Simulate;

/** Seconds for every job on small, usual and ten-times-usual inputs: as a whole command with its report, and as a warm library call. */
final class SizeTimes {
    private static final Generalab GENERALAB = new Generalab();
    private static final Lab LAB = GENERALAB.lab();
    private static final List<String> PAIR = List.of("gcm", "alcove");
    private static final String MODELS = " --model gcm --model alcove";

    /** In the line, # is the size and @ a trials file of so many simulated participants. */
    private record Job(String line, String unit, int usual, IntConsumer library) {}

    private SizeTimes() {}

    private static List<Job> jobs() {
        Input design = GENERALAB.read("five-four");
        return List.of(
                new Job("compare @", "people", 40, n -> new Compare(LAB).run(people(n), Compare.Request.of())),
                new Job(
                        "fit @" + MODELS,
                        "people",
                        40,
                        n -> new Fit(LAB).run(people(n), Fit.Request.of("gcm", "alcove"))),
                new Job("profiles @", "people", 40, n -> Profiles.of(people(n).trials(), Transfer.ALL)),
                new Job("cluster @", "people", 40, n -> Clustering.of(people(n), Transfer.ALL, Linkage.AVERAGE)),
                new Job(
                        "reverse @",
                        "people",
                        40,
                        n -> new Reverse(LAB)
                                .run(people(n).trials(), LAB.choose(Reverse.USUAL_MODEL), Transfer.ALL, 1)),
                new Job(
                        "simulate five-four --participants #" + MODELS,
                        "people",
                        40,
                        n -> new Simulate(LAB).run(design, PAIR, new Experiment(n, null, null), 1)),
                new Job(
                        "recover five-four --participants # --repeats 1" + MODELS,
                        "people",
                        40,
                        n -> new Recover(LAB)
                                .run(
                                        design,
                                        new Recover.Request(
                                                PAIR,
                                                new Experiment(n, null, null),
                                                1,
                                                Fit.Target.TRIALS,
                                                Fit.USUAL_LEARNERS,
                                                1))),
                new Job(
                        "plan five-four --candidates #" + MODELS,
                        "sets",
                        Plan.USUAL_CANDIDATES,
                        n -> new Plan(LAB)
                                .run(
                                        design,
                                        new Plan.Request(PAIR, Experiment.USUAL, null, n, Compare.USUAL_LEARNERS, 1))),
                new Job(
                        "train five-four --learners #",
                        "learners",
                        Compare.USUAL_LEARNERS,
                        n -> new Train(LAB).run(design.design(), LAB.choose("network"), Training.TO_CRITERION, n, 1)),
                new Job(
                        "shift --learners #",
                        "learners",
                        Shift.USUAL_LEARNERS,
                        n -> new Shift(LAB).run(Sweep.USUAL.runs(), n, 1)),
                new Job(
                        "reproduce wisniewski2012 --learners #",
                        "learners",
                        Shift.USUAL_LEARNERS,
                        n -> new ReproduceWisniewski(LAB).run(n, 1)));
    }

    static void run(Bench bench) {
        List<Job> wanted = jobs().stream()
                .filter(job -> bench.wants("sizes " + job.line()))
                .toList();
        if (!wanted.isEmpty()) {
            Bench.header(
                    "Command",
                    "Usual size",
                    "Command, a tenth",
                    "usual",
                    "ten times",
                    "Library, a tenth",
                    "usual",
                    "ten times");
        }
        for (Job job : wanted) {
            List<Integer> sizes = List.of(job.usual() / 10, job.usual(), job.usual() * 10);
            String folder = " --overwrite "
                    + (job.line().startsWith("simulate")
                            ? "--out " + Bench.scratch("simulated.csv") + " --report "
                            : "--out ")
                    + Bench.scratch("run");
            Bench.row(Stream.of(
                            Stream.of(
                                    "`" + job.line().replaceFirst(" (@|--|five).*", "") + "`",
                                    Text.fixed(job.usual(), 0) + " " + job.unit()),
                            sizes.stream()
                                    .map(n -> Bench.command(
                                                    false,
                                                    job.line()
                                                                    .replace("#", n.toString())
                                                                    .replace(
                                                                            "@",
                                                                            job.line()
                                                                                            .contains("@")
                                                                                    ? file(n).toString()
                                                                                    : "")
                                                            + folder)
                                            .seconds()),
                            sizes.stream()
                                    .map(n -> Bench.best(() -> job.library().accept(n))))
                    .flatMap(part -> part)
                    .toArray());
        }
        if (bench.wants("sizes enumerate")) {
            enumerate(bench);
        }
    }

    /** A search grows with the design's bits, so its sizes are designs of 2, 4 and 8. */
    private static void enumerate(Bench bench) {
        Bench.header("enumerate", "Command", "Library");
        for (String name : List.of("xor", "medin1982", bench.material() + "/data/bowman2020/trials.csv")) {
            Bench.row(
                    name,
                    Bench.command(false, "enumerate " + name + " --overwrite --out " + Bench.scratch("run"))
                            .seconds(),
                    Bench.best(() -> new Enumerate(LAB)
                            .run(GENERALAB.read(name).design(), new Enumerate.Request(null, false, List.of(), 1))));
        }
    }

    private static Input people(int count) {
        return GENERALAB.read(file(count).toString());
    }

    /** Half follow each model, for 302 trials. */
    static Path file(int count) {
        Path file = Bench.scratch("people-" + count + ".csv");
        if (!Files.exists(file)) {
            TrialsWriter.write(
                    new Simulate(LAB)
                            .run(GENERALAB.read("five-four"), PAIR, new Experiment(count / 2, 30, 2), 1)
                            .data(),
                    file,
                    false);
        }
        return file;
    }
}
