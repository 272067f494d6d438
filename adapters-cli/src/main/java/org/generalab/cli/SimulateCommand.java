package org.generalab.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.generalab.data.TrialsWriter;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Dataset;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.simulate.Simulate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Write simulated participants as a trials file.",
            "Without --report or --json, a run folder goes under generalab-runs/."
        },
        footer = {
            "",
            "Each participant draws the parameters that --model leaves open.",
            "",
            "Example:",
            "  generalab simulate five-four --model gcm:sensitivity=6,lapse=0.05 --out simulated.csv"
        })
final class SimulateCommand extends Job {
    @Mixin
    ExperimentOptions experiment;

    @Option(
            names = {"--participants", "--learners"},
            order = 10,
            paramLabel = "N",
            description = ExperimentOptions.PARTICIPANTS)
    @Nullable
    Integer participants;

    @Option(names = "--out", order = 91, paramLabel = "FILE", description = "The trials file to write. Required.")
    @Nullable
    Path out;

    @Option(
            names = "--report",
            order = 92,
            paramLabel = "DIR",
            description = "Save a run folder here, with a report and each participant's parameters.")
    @Nullable
    String report;

    @Mixin
    Reading reading;

    private Consumer<Dataset> writer = unused -> {};

    @Override
    void prepare() {
        Path file = Optional.ofNullable(out)
                .orElseThrow(() -> new BadInput("simulate needs --out FILE, the trials file to write."));
        TrialsWriter.refuseInput(file, new File(experiment.design));
        TrialsWriter.check(file, overwrite);
        writer = data -> TrialsWriter.write(data, file, overwrite);
    }

    @Override
    void checkResumable() {
        throw new BadInput(
                "This simulation was interrupted, and rerun does not write trials files. Run simulate again, with --overwrite.");
    }

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        Simulate.Outcome outcome = new Simulate(lab)
                .run(inputs.read(experiment.design, reading), experiment.models, experiment.value(participants), seed);
        writer.accept(outcome.data());
        return outcome.summary();
    }

    @Override
    Optional<String> folder() {
        return Optional.ofNullable(report);
    }

    @Override
    Optional<String> reportSubject() {
        return Optional.of(experiment.design);
    }
}
