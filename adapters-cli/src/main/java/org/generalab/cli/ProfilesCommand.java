package org.generalab.cli;

import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.describe.Profiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = "List each person's generalization profile.",
        footer = {"", "Example:", "  generalab profiles trials.csv --transfer 0000,0011"})
final class ProfilesCommand extends Analysis {
    @Parameters(paramLabel = "DATA", description = "A trials file.")
    String data = "";

    @Mixin
    TransferOption transfer;

    @Mixin
    Reading reading;

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        return Profiles.of(inputs.read(data, reading).trials(), transfer.value());
    }
}
