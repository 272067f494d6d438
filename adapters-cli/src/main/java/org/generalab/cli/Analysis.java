package org.generalab.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A job whose {@code --out} is its run folder. */
abstract class Analysis extends Job {
    @Option(
            names = "--out",
            order = 92,
            paramLabel = "DIR",
            description = "Save a run folder here: report.html, result.json, tables and figures.")
    @Nullable
    String out;

    @Override
    final Optional<String> folder() {
        return Optional.ofNullable(out);
    }
}
