package org.generalab.inference;

import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Sums;
import org.generalab.learning.Cohort;
import org.generalab.learning.Schedule;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Lanes;

/** How well a model knows the training patterns after a sequence of trials. */
final class Mastery {
    private Mastery() {}

    /** 0 is guessing, and 1 is always being right. */
    static double after(Schedule.Sequence sequence, Simulator simulator, Cohort cohort) {
        Design design = simulator.design();
        int items = design.training().size();
        int first = sequence.steps().size();
        double[] right = new double[cohort.size()];
        boolean[] diverged = simulator.run(
                cohort,
                List.of(sequence.thenTesting(items)),
                IntStream.range(first, first + items).toArray(),
                (item, probabilities) -> Lanes.multiplyAdd(
                        right,
                        right,
                        probabilities[design.training().get(item).category()],
                        1.0 / items,
                        right.length));
        double chance = 1.0 / design.categories().size();
        return Sums.of(right.length, l -> diverged[l] ? 0 : (right[l] - chance) / (1 - chance)) / right.length;
    }
}
