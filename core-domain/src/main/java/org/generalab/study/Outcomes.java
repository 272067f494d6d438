package org.generalab.study;

import org.generalab.experiment.Design;
import org.generalab.experiment.Sums;
import org.generalab.learning.Effort;
import org.jspecify.annotations.Nullable;

/**
 * How a population's learners fared. Only members count in any measure.
 *
 * @param meanEpochs that members trained for; null with no members or no training
 */
public record Outcomes(
        int learners,
        int members,
        int diverged,
        int neverReachedCriterion,
        @Nullable Double meanEpochs) {
    public static Outcomes of(Effort effort, Design design) {
        double epochs = (double) effort.memberPresentations()
                / effort.members()
                / design.epoch().size();
        return new Outcomes(
                effort.learners(),
                effort.members(),
                effort.diverged(),
                effort.neverReachedCriterion(),
                effort.presentations() == 0 ? null : Sums.defined(epochs));
    }
}
