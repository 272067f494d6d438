package org.generalab.study.simulate;

import java.util.List;
import java.util.Objects;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Design;
import org.generalab.experiment.Text;
import org.generalab.inference.Protocol;
import org.generalab.learning.TrialByTrial;
import org.generalab.study.Input;
import org.jspecify.annotations.Nullable;

/**
 * The size of a simulated experiment. Whatever is null follows the data, if they hold trials, or else the usual value.
 *
 * @param epochs of training; giving this or {@code tests} replaces the trial orders of the data
 * @param tests how often each pattern is asked about afterwards
 */
public record Experiment(
        @Nullable Integer participants,
        @Nullable Integer epochs,
        @Nullable Integer tests) {
    public static final Experiment USUAL = new Experiment(null, null, null);
    public static final int USUAL_PARTICIPANTS = 30;
    public static final int MOST_PARTICIPANTS = 1_000_000;

    public Experiment {
        if (participants != null && (participants < 1 || participants > MOST_PARTICIPANTS)) {
            throw new BadInput("--participants must be from 1 to " + Text.fixed(MOST_PARTICIPANTS, 0) + ".");
        }
    }

    Protocol protocol(Input input) {
        return input.data() instanceof Dataset data && epochs == null && tests == null
                ? Protocol.of(input.design(), data.participants())
                : shuffledLike(input).shuffled(input.design());
    }

    Protocol shuffled(Design design) {
        return new Protocol(
                design,
                List.of(),
                Objects.requireNonNullElse(epochs, TrialByTrial.USUAL_EPOCHS),
                Objects.requireNonNullElse(tests, Protocol.USUAL_TESTS));
    }

    /** With as many epochs as the data's people typically had, unless a number was given. */
    Experiment shuffledLike(Input input) {
        return epochs == null && input.data() instanceof Dataset data
                ? new Experiment(participants, Protocol.typicalEpochs(input.design(), data.participants()), tests)
                : this;
    }

    int size(Input input) {
        return participants != null
                ? participants
                : input.data() instanceof Dataset data ? data.participants().size() : USUAL_PARTICIPANTS;
    }
}
