package org.generalab.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.fit.Fit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Fit models to people, learning curves or group means, and rank them.",
            "Without --out or --json, the run folder goes under generalab-runs/."
        },
        footer = {
            "",
            "A parameter that --model gives is held at that value; the rest need no starting values.",
            "",
            "Examples:",
            "  generalab fit trials.csv --model alcove --model gcm --model network:hidden=2",
            "  generalab fit trials.csv --model alcove --target curves --per experiment",
            "  generalab fit medin1982 --model gcm:gamma=1,lapse=0"
        })
final class FitCommand extends Analysis {
    static final String LEARNERS =
            "Learners that stand for a model whose learners differ by chance (default: ${DEFAULT-VALUE}).";

    @Parameters(
            paramLabel = "DATA",
            description = "A trials file, a group-means file, or a name from 'generalab data list'.")
    String data = "";

    @Option(
            names = "--model",
            order = 1,
            paramLabel = "NAME[:key=value,...]",
            description = "A model to fit; repeatable. Default: network, alcove, gcm, prototype and rule.")
    List<String> models = new ArrayList<>();

    @Option(
            names = "--target",
            order = 2,
            paramLabel = "trials|test|curves|means",
            description =
                    "Every answer (the default) or test answers, by likelihood; or learning curves or final means, by squared error.")
    Fit.@Nullable Target target;

    @Option(
            names = "--per",
            order = 3,
            paramLabel = "person|group|experiment",
            description =
                    "Who shares parameters: nobody, a condition, or everyone. Default: person, or group for curves and means.")
    Fit.@Nullable Per per;

    @Option(
            names = "--holdout",
            order = 4,
            paramLabel = "patterns|people|transfer|none",
            description =
                    "What held-out scores predict. Default: patterns, people for shared parameters, and none for curves.")
    Fit.@Nullable Holdout holdout;

    @Option(names = "--learners", order = 10, paramLabel = "N", description = LEARNERS)
    int learners = Fit.USUAL_LEARNERS;

    @Option(
            names = "--epochs",
            order = 11,
            paramLabel = "N",
            description = "For means: how long models train. Default: as people did, or else 32.")
    @Nullable
    Integer epochs;

    @Mixin
    CourseOptions course;

    @Mixin
    Reading reading;

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        if (models.isEmpty()) {
            models.addAll(Fit.USUAL_MODELS); // so that the manifest names them
        }
        return new Fit(lab)
                .run(
                        inputs.read(data, reading),
                        new Fit.Request(
                                models,
                                target,
                                per,
                                holdout,
                                learners,
                                epochs,
                                course.criterion(),
                                course.block,
                                seed));
    }

    @Override
    Optional<String> reportSubject() {
        return Optional.of(data);
    }
}
