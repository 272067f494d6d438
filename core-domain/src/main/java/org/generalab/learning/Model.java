package org.generalab.learning;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.generalab.experiment.Design;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Settings;

/**
 * Anything that turns a design and a schedule into a population. Implementations are found by {@code ServiceLoader},
 * hold no state, and are called from several threads at once.
 *
 * <p>A model implements {@link #populate}, or implements {@link TrialByTrial} and says what happens on one trial.
 */
public interface Model {
    /** The lower-case word that selects it. */
    String name();

    /** What it is, in a line, with its source. */
    String summary();

    /** Its own settings. Those of the {@link ChoiceRule} are added to them. */
    List<Parameter> parameters();

    /** The parameters that a fit estimates, each with the prior that bounds it. Any that the user gave are then left out. */
    default List<Parameter> free(Design design, Settings settings) {
        return parameters().stream()
                .filter(parameter -> parameter.prior() != null)
                .toList();
    }

    /** A log-uniform parameter that multiplies every support, so that only its product with γ can be estimated. */
    default Optional<Parameter> gain() {
        return Optional.empty();
    }

    /** Why it cannot take this design, if it cannot. */
    default Optional<String> objection(Design design, Settings settings) {
        return Optional.empty();
    }

    /** Whether one call lists the whole population, so that nothing is sampled and the cohort's size is ignored. */
    default boolean exact() {
        return false;
    }

    /** Whether it has a learning curve. A static model depends on which items were taught, but not on their order. */
    default boolean learns() {
        return false;
    }

    /** Whether teaching an item again changes nothing, so that such trials can be skipped. */
    default boolean ignoresRepeats() {
        return exact();
    }

    /** Whether its strengths are raised to the choice rule's power. If not, each learner gives one answer outright, or guesses among them all. */
    default boolean graded() {
        return true;
    }

    /** Whether learners with the same parameters and trials still differ, as by their initial weights. */
    default boolean stochastic() {
        return true;
    }

    /** A sentence for a methods section, with every setting that affects the result. */
    String method(Design design, Schedule schedule, Settings settings);

    /** Runs a cohort of learners. A learner's result may depend on its own seed, but not on the others in the cohort. */
    Population populate(Design design, Schedule schedule, Cohort cohort);

    /**
     * Prepares for a design, and returns what starts a cohort on its first trial. By default, learners answer as the
     * finished population does, but guess at a training pattern until it is taught, and at everything before any is.
     */
    default Function<Cohort, Learners> learners(Design design, Settings settings) {
        return FinishedLearners.of(this, design, settings);
    }
}
