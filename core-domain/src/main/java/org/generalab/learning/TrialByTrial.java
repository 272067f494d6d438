package org.generalab.learning;

import java.util.function.Function;
import org.generalab.experiment.Design;
import org.generalab.parameters.Settings;

/** A model that says what happens on one trial. Its populations follow from that. */
public interface TrialByTrial extends Model {
    /** How long it trains where the schedule leaves that to the model, which has no criterion. */
    int USUAL_EPOCHS = 32;

    @Override
    Function<Cohort, Learners> learners(Design design, Settings settings);

    /** What it is and does, with every setting that affects the result, as a sentence. */
    String method(Design design, Settings settings);

    @Override
    default boolean learns() {
        return true;
    }

    @Override
    default boolean stochastic() {
        return false;
    }

    @Override
    default String method(Design design, Schedule schedule, Settings settings) {
        return method(design, settings)
                + (learns()
                        ? " It learned "
                                + Tuition.schedule(this, design, schedule).describe() + "."
                        : "");
    }

    @Override
    default Population populate(Design design, Schedule schedule, Cohort cohort) {
        return Tuition.populate(this, design, schedule, cohort);
    }
}
