package org.generalab.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.generalab.experiment.BadInput;
import org.generalab.study.Input;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.compare.Compare;
import org.generalab.study.shift.CompareGradients;
import org.generalab.study.shift.GradientModel;
import org.generalab.study.shift.Shift;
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
            "  generalab compare trials.csv --model network:hidden=2 --model network:unit=value --out run1",
            "  generalab compare ratings.csv --s-plus 6 --s-minus differential=4"
        })
final class CompareCommand extends Analysis {
    @Parameters(
            paramLabel = "DATA",
            description = "A trials file, a group-means file, or a name from 'generalab data list'.")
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

    @Mixin
    CourseOptions course;

    @Mixin
    GradientOptions gradient;

    @Mixin
    TransferOption transfer;

    @Mixin
    Reading reading;

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        Input input = inputs.read(data, reading);
        boolean gradients = gradient.given() || CompareGradients.suits(input.data());
        if (models.isEmpty()) {
            models.addAll(gradients ? GradientModel.USUAL : Compare.USUAL_MODELS); // so that the manifest names them
        }
        if (gradients) {
            Stream.of("--epochs", "--trials", "--order", "--own-trials", "--criterion", "--block", "--transfer")
                    .filter(this::given)
                    .findFirst()
                    .ifPresent(option -> {
                        throw new BadInput(option + " is for categorization, and " + data
                                + " is compared as gradients along one dimension.");
                    });
            training.learners = given("--learners") ? training.learners : Shift.USUAL_LEARNERS;
            return new CompareGradients(lab)
                    .run(
                            input.trials(),
                            new CompareGradients.Request(
                                    models,
                                    training.learners,
                                    seed,
                                    gradient.sPlus,
                                    gradient.sMinus,
                                    gradient.response));
        }
        Compare.Request request = new Compare.Request(
                models,
                training.learners,
                seed,
                training.value(),
                ownTrials,
                transfer.value(),
                course.criterion(),
                course.block);
        return new Compare(lab).run(input, request);
    }

    @Override
    Optional<String> reportSubject() {
        return Optional.of(data);
    }
}
