package org.generalab.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What {@code compare} needs to know about data along one dimension. */
final class GradientOptions {
    @Option(
            names = "--s-plus",
            order = 30,
            paramLabel = "[CONDITION=]X",
            description = "For gradients: S+, if the training trials do not tell. Repeatable.")
    List<String> sPlus = new ArrayList<>();

    @Option(
            names = "--s-minus",
            order = 31,
            paramLabel = "[CONDITION=]X",
            description = "For gradients: S-, or none. Repeatable.")
    List<String> sMinus = new ArrayList<>();

    @Option(
            names = "--s-plus-response",
            order = 32,
            paramLabel = "LABEL",
            description = "For two-choice gradients: the answer that means S+.")
    @Nullable
    String response;

    boolean given() {
        return !sPlus.isEmpty() || !sMinus.isEmpty() || response != null;
    }
}
