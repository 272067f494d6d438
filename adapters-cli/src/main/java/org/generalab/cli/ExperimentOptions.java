package org.generalab.cli;

import java.util.ArrayList;
import java.util.List;
import org.generalab.study.simulate.Experiment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The design, models and trials of a simulated experiment. */
final class ExperimentOptions {
    static final String PARTICIPANTS = "Participants (default: as many as a trials file has, or else 30).";

    @Parameters(paramLabel = "DESIGN", description = TrainCommand.DESIGN)
    String design = "";

    @Option(
            names = "--model",
            order = 1,
            required = true,
            paramLabel = "NAME[:key=value,...]",
            description = "Repeatable. See 'generalab models'.")
    List<String> models = new ArrayList<>();

    @Option(
            names = "--epochs",
            order = 11,
            paramLabel = "N",
            description = "Shuffled epochs of training (default: 32, or a trials file's own).")
    @Nullable
    Integer epochs;

    @Option(
            names = "--tests",
            order = 12,
            paramLabel = "N",
            description = "Times that each pattern is then asked about (default: 2, or a trials file's own).")
    @Nullable
    Integer tests;

    Experiment value(@Nullable Integer participants) {
        return new Experiment(participants, epochs, tests);
    }
}
