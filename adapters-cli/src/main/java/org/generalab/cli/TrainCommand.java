package org.generalab.cli;

import java.util.List;
import org.generalab.experiment.Design;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.describe.Train;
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
            description = "See 'generalab models' (default: ${DEFAULT-VALUE}).")
    String model = "network";

    @Mixin
    TrainingOptions training;

    @Mixin
    TransferOption transfer;

    @Mixin
    Reading reading;

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        Design narrowed = transfer.value()
                .narrow(List.of(inputs.read(design, reading).design()))
                .get(0);
        return new Train(lab).run(narrowed, lab.choose(model), training.value(), training.learners, seed);
    }
}
