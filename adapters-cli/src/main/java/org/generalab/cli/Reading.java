package org.generalab.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Options for reading a data file. */
final class Reading {
    @Option(
            names = "--condition",
            order = 80,
            paramLabel = "NAME",
            description = "Use only this condition; repeatable.")
    List<String> conditions = new ArrayList<>();

    @Option(
            names = "--encoding",
            order = 81,
            paramLabel = "NAME",
            description = "The file's character set, if it is misread.")
    @Nullable
    String encoding;
}
