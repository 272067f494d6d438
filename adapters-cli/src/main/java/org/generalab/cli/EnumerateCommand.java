package org.generalab.cli;

import java.util.ArrayList;
import java.util.List;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.enumerate.Enumerate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Find every threshold network that solves a binary design.",
            "What is too large to search is sampled, and labelled as an estimate."
        },
        footer = {
            "",
            "Examples:",
            "  generalab enumerate medin1982 --profile AAAABBBB",
            "  generalab enumerate parity4 --hidden 4 --count-only"
        })
final class EnumerateCommand extends Analysis {
    @Parameters(paramLabel = "DESIGN", description = TrainCommand.DESIGN)
    String design = "";

    @Option(
            names = "--hidden",
            order = 1,
            paramLabel = "K",
            description = "Hidden units, from 1 to 12 (default: the fewest that solve it).")
    @Nullable
    Integer hidden;

    @Option(
            names = "--count-only",
            order = 2,
            description = "Only count the solutions: no other sizes, profiles or rules.")
    boolean countOnly;

    @Option(
            names = "--profile",
            order = 3,
            paramLabel = "AABB...",
            description =
                    "Find integer weights that give this profile, or prove that none exist; ? is any answer. Repeatable.")
    List<String> profiles = new ArrayList<>();

    @Mixin
    TransferOption transfer;

    @Mixin
    Reading reading;

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        return new Enumerate(lab)
                .run(
                        transfer.value().narrow(inputs.read(design, reading).design()),
                        new Enumerate.Request(hidden, countOnly, profiles, seed));
    }
}
