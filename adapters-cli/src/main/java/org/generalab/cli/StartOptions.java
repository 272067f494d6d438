package org.generalab.cli;

import picocli.CommandLine.Option;

/** Options for training from the weights that {@code reverse} saved. */
final class StartOptions {
    enum Kind {
        OPTIMIZED,
        REVERSED
    }

    @Option(
            names = "--start",
            order = 20,
            required = true,
            paramLabel = "RUN",
            description = "A run folder of reverse, or its initial-weights.json. It also sets the model.")
    String run = "";

    @Option(names = "--participant", order = 21, required = true, paramLabel = "ID", description = "Whose weights.")
    String participant = "";

    @Option(
            names = "--weights",
            order = 22,
            paramLabel = "optimized|reversed",
            description = "Which of their weights (default: optimized).")
    Kind kind = Kind.OPTIMIZED;

    @Option(
            names = "--noise",
            order = 23,
            paramLabel = "SD",
            description = "Gaussian noise on each learner's weights (default: 0; reverse's replays use 0.1).")
    double noise;
}
