package org.generalab.learning;

import java.util.List;
import java.util.Optional;
import org.generalab.experiment.Design;

/**
 * Anything that turns a design and a schedule into a population. Implementations are found by {@code ServiceLoader},
 * hold no state, and are called from several threads at once.
 */
public interface Model {
    /** The lower-case word that selects it. */
    String name();

    /** What it is, in a line, with its source. */
    String summary();

    List<Parameter> parameters();

    /** Why it cannot take this design, if it cannot. */
    default Optional<String> objection(Design design, Settings settings) {
        return Optional.empty();
    }

    /** Whether one call lists the whole population, so that nothing is sampled and the cohort's size is ignored. */
    default boolean exact() {
        return false;
    }

    /** Whether it learns trial by trial, and so can follow a {@link Schedule.Sequence}. */
    default boolean learns() {
        return true;
    }

    /** A sentence for a methods section, with every setting that affects the result. */
    String method(Design design, Schedule schedule, Settings settings);

    /** Runs a cohort of learners. A learner's result may depend on its own seed, but not on the others in the cohort. */
    Population populate(Design design, Schedule schedule, Cohort cohort);
}
