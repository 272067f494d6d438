package org.generalab.cli;

import java.util.Objects;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;
import org.generalab.learning.ChosenModel;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.describe.Train;
import org.generalab.study.reverse.InitialWeights;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Train a population, and show its profiles and learning curve.",
        footer = {"", "Example:", "  generalab train medin1982 --model network:hidden=2 --learners 100000"})
final class TrainCommand extends Analysis {
    static final String DESIGN =
            "A design file, a trials file, or one of medin1982, five-four, shj1 to shj6, xor, parity3, parity4.";

    @Parameters(paramLabel = "DESIGN", description = DESIGN)
    String design = "";

    @Option(
            names = "--model",
            order = 1,
            paramLabel = "NAME[:key=value,...]",
            description = "See 'generalab models' (default: network).")
    @Nullable
    String model;

    @ArgGroup(exclusive = false, order = 95, heading = "%nTo start from a person's initial weights:%n")
    @Nullable
    StartOptions start;

    @Mixin
    TrainingOptions training;

    @Mixin
    TransferOption transfer;

    @Mixin
    Reading reading;

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        if (start != null && model != null) {
            throw new BadInput(
                    "Saved weights belong to the model that reverse used, so --start cannot go with --model.");
        }
        Design narrowed = transfer.value().narrow(inputs.read(design, reading).design());
        ChosenModel chosen = start == null
                ? lab.choose(Objects.requireNonNullElse(model, "network"))
                : inputs.load(start.run, InitialWeights.FILE, InitialWeights.class)
                        .start(
                                lab,
                                narrowed,
                                start.participant,
                                reading.conditions,
                                start.kind == StartOptions.Kind.OPTIMIZED,
                                start.noise);
        return new Train(lab).run(narrowed, chosen, training.value(), training.learners, seed);
    }
}
