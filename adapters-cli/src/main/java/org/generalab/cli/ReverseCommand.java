package org.generalab.cli;

import java.util.Optional;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.reverse.Reverse;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Find initial weights that lead a network to each person's profile.",
            "Without --out or --json, the run folder goes under generalab-runs/."
        },
        footer = {
            "",
            "Example:",
            "  generalab reverse trials.csv --out reversed",
            "  generalab train trials.csv --start reversed --participant P1"
        })
final class ReverseCommand extends Analysis {
    @Parameters(paramLabel = "DATA", description = "A trials file.")
    String data = "";

    @Option(
            names = "--model",
            order = 1,
            paramLabel = "network[:key=value,...]",
            description = "The network (default: ${DEFAULT-VALUE}).")
    String model = Reverse.USUAL_MODEL;

    @Mixin
    TransferOption transfer;

    @Mixin
    Reading reading;

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        return new Reverse(lab).run(inputs.read(data, reading).trials(), lab.choose(model), transfer.value(), seed);
    }

    @Override
    Optional<String> reportSubject() {
        return Optional.of(data);
    }
}
