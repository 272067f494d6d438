package org.generalab.cli;

import org.generalab.comparison.Criterion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How learning is scored. */
final class CourseOptions {
    @Option(
            names = "--criterion",
            order = 21,
            paramLabel = "N[/OF]",
            description =
                    "Who counts as a learner: a streak (32) or an accuracy (16/20). Default: where training stopped, or else 16/20.")
    @Nullable
    String criterion;

    @Option(names = "--block", order = 22, paramLabel = "N", description = "Trials to a point of the learning curves.")
    @Nullable
    Integer block;

    @Nullable
    Criterion criterion() {
        return criterion == null ? null : Criterion.parse(criterion);
    }
}
