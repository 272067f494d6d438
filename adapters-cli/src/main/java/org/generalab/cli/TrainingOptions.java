package org.generalab.cli;

import org.generalab.learning.Order;
import org.generalab.study.Training;
import org.generalab.study.compare.Compare;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How many learners train, for how long and in what order. */
final class TrainingOptions {
    @Option(
            names = "--learners",
            order = 10,
            paramLabel = "N",
            description = "Learners in each simulated population (default: ${DEFAULT-VALUE}; 200 for gradients).")
    int learners = Compare.USUAL_LEARNERS;

    @Option(
            names = "--epochs",
            order = 11,
            paramLabel = "N",
            description = "Train for exactly N epochs, instead of to the model's criterion.")
    @Nullable
    Integer epochs;

    @Option(names = "--trials", order = 12, paramLabel = "N", description = "Train for exactly N trials.")
    @Nullable
    Integer trials;

    @Option(
            names = "--order",
            order = 13,
            paramLabel = "shuffled|fixed",
            description = "Shuffle every epoch for every learner (the default), or keep the design's order.")
    Order order = Order.SHUFFLED;

    Training value() {
        return new Training(order, epochs, trials);
    }
}
