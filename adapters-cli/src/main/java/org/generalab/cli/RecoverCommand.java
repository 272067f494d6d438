package org.generalab.cli;

import java.util.Optional;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.fit.Fit;
import org.generalab.study.simulate.Recover;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Check that fitting finds the models and parameters that generated the data.",
            "Without --out or --json, the run folder goes under generalab-runs/."
        },
        footer = {
            "",
            "With a trials file, it simulates your own sample size and trial orders.",
            "",
            "Example:",
            "  generalab recover five-four --model gcm --model prototype --model rule"
        })
final class RecoverCommand extends Analysis {
    @Mixin
    ExperimentOptions experiment;

    @Option(
            names = "--target",
            order = 2,
            paramLabel = "trials|test",
            description = "Fit every answer (the default), or test answers alone.")
    Fit.Target target = Fit.Target.TRIALS;

    @Option(names = "--participants", order = 10, paramLabel = "N", description = ExperimentOptions.PARTICIPANTS)
    @Nullable
    Integer participants;

    @Option(
            names = "--repeats",
            order = 13,
            paramLabel = "N",
            description = "Experiments to simulate from each model (default: enough for 60 participants).")
    @Nullable
    Integer repeats;

    @Option(names = "--learners", order = 14, paramLabel = "N", description = FitCommand.LEARNERS)
    int learners = Fit.USUAL_LEARNERS;

    @Mixin
    Reading reading;

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        return new Recover(lab)
                .run(
                        inputs.read(experiment.design, reading),
                        new Recover.Request(
                                experiment.models, experiment.value(participants), repeats, target, learners, seed));
    }

    @Override
    Optional<String> reportSubject() {
        return Optional.of(experiment.design);
    }
}
