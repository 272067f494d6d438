package org.generalab.threshold;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;
import org.generalab.learning.Cohort;
import org.generalab.learning.Model;
import org.generalab.learning.Population;
import org.generalab.learning.Schedule;
import org.generalab.parameters.Settings;

/** A model that lists every solution of a small binary design. Its members classify the training patterns without error. */
abstract class EnumeratedModel implements Model {
    /** The profiles over these untrained patterns with their probabilities; empty if the search is too large. */
    abstract Optional<SortedMap<Profile, Double>> profiles(Design design, List<Stimulus> untrained, Settings settings);

    /** The most bits that it takes. */
    abstract int mostBits();

    @Override
    public final boolean exact() {
        return true;
    }

    @Override
    public final boolean graded() {
        return false;
    }

    @Override
    public final Optional<String> objection(Design design, Settings settings) {
        return Dichotomy.objection(design).or(() -> {
            if (design.features() > mostBits()) {
                return Optional.of("an exact list is possible for up to " + mostBits() + " bits, and this design has "
                        + design.features() + ". enumerate can sample it.");
            }
            if (design.untrained().isEmpty()) {
                return Optional.of("it has no learning curve, and there are no untrained patterns for it to answer.");
            }
            return profiles(design, design.untrained(), settings).isPresent()
                    ? Optional.empty()
                    : Optional.of("the exact search is too large for this design. enumerate can sample it.");
        });
    }

    @Override
    public final Population populate(Design design, Schedule schedule, Cohort cohort) {
        return Population.ofSolutions(
                profiles(design, design.untrained(), cohort.settings()).orElseThrow(), design);
    }
}
