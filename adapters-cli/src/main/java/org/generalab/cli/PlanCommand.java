package org.generalab.cli;

import java.util.Optional;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.compare.Compare;
import org.generalab.study.simulate.Plan;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Propose the experiment that best tells some models apart, and its size.",
            "Without --out or --json, the run folder goes under generalab-runs/."
        },
        footer = {
            "",
            "The run folder's design.csv is the proposal, ready for simulate and recover.",
            "",
            "Example:",
            "  generalab plan five-four --model gcm --model prototype --model rule"
        })
final class PlanCommand extends Analysis {
    @Mixin
    ExperimentOptions experiment;

    @Option(
            names = "--patterns",
            order = 13,
            paramLabel = "N",
            description = "Transfer patterns that there is room for (default: 8 with two categories).")
    @Nullable
    Integer patterns;

    @Option(
            names = "--candidates",
            order = 14,
            paramLabel = "N",
            description = "Other training sets to try; 0 keeps yours (default: ${DEFAULT-VALUE}).")
    int candidates = Plan.USUAL_CANDIDATES;

    @Option(
            names = "--learners",
            order = 15,
            paramLabel = "N",
            description = "Learners in each simulated population (default: ${DEFAULT-VALUE}).")
    int learners = Compare.USUAL_LEARNERS;

    @Mixin
    Reading reading;

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        return new Plan(lab)
                .run(
                        inputs.read(experiment.design, reading),
                        new Plan.Request(
                                experiment.models, experiment.value(null), patterns, candidates, learners, seed));
    }

    @Override
    Optional<String> reportSubject() {
        return Optional.of(experiment.design);
    }
}
