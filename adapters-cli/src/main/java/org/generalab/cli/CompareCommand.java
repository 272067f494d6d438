package org.generalab.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.generalab.comparison.Criterion;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.compare.Compare;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Compare people with models, and write a report.",
            "Without --out or --json, the run folder goes under generalab-runs/."
        },
        footer = {
            "",
            "Examples:",
            "  generalab compare medin1982",
            "  generalab compare trials.csv --model network:hidden=2 --model network:unit=value --out run1"
        })
final class CompareCommand extends Analysis {
    @Parameters(paramLabel = "DATA", description = "A trials file, a group-means file, or medin1982 or five-four.")
    String data = "";

    @Option(
            names = "--model",
            order = 1,
            paramLabel = "NAME[:key=value,...]",
            description = "A model to compare; repeatable. See 'generalab models'. Default: a varied set.")
    List<String> models = new ArrayList<>();

    @Mixin
    TrainingOptions training;

    @Option(
            names = "--own-trials",
            order = 20,
            description = "Train a population on each person's own sequence of trials.")
    boolean ownTrials;

    @Option(
            names = "--criterion",
            order = 21,
            paramLabel = "N[/OF]",
            description =
                    "Who counts as a learner: a streak (32) or an accuracy (16/20). Default: where training stopped, or else 16/20.")
    @Nullable
    String criterion;

    @Option(names = "--block", order = 22, paramLabel = "N", description = "Trials to a point of the learning curves.")
    @Nullable
    Integer block;

    @Mixin
    TransferOption transfer;

    @Mixin
    Reading reading;

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        if (models.isEmpty()) {
            models.addAll(Compare.USUAL_MODELS); // so that the manifest names them
        }
        Compare.Request request = new Compare.Request(
                models,
                training.learners,
                seed,
                training.value(),
                ownTrials,
                transfer.value(),
                criterion == null ? null : Criterion.parse(criterion),
                block);
        return new Compare(lab).run(inputs.read(data, reading), request);
    }

    @Override
    Optional<String> reportSubject() {
        return Optional.of(data);
    }
}
