package org.generalab.cli;

import org.generalab.comparison.Linkage;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.describe.Clustering;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Cluster profiles by Hamming distance.",
        footer = {"", "Example:", "  generalab cluster trials.csv --linkage complete --out tree"})
final class ClusterCommand extends Analysis {
    @Parameters(paramLabel = "FILE", description = "A profiles file or a trials file.")
    String file = "";

    @Option(
            names = "--linkage",
            order = 1,
            paramLabel = "average|complete|single",
            description = "The distance between clusters (default: average).")
    Linkage linkage = Linkage.AVERAGE;

    @Mixin
    TransferOption transfer;

    @Mixin
    Reading reading;

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        return Clustering.of(inputs.read(file, reading), transfer.value(), linkage);
    }
}
