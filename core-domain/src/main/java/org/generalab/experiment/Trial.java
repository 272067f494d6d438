package org.generalab.experiment;

import org.jspecify.annotations.Nullable;

/**
 * One trial of one participant.
 *
 * @param response the category chosen; null for no answer
 * @param rating the answer where it is a number; null for no answer
 * @param feedback the category shown, on exactly the trials that teach
 * @param rt the response time in milliseconds, if known
 */
public record Trial(
        Phase phase,
        Stimulus stimulus,
        @Nullable String response,
        @Nullable Double rating,
        @Nullable String feedback,
        @Nullable Integer rt) {
    public Trial {
        if (phase.teaches() != (feedback != null)) {
            throw new BadInput("Train and study trials need feedback, and test trials have none.");
        }
    }

    public static Trial train(Stimulus stimulus, @Nullable String response, String feedback) {
        return new Trial(Phase.TRAIN, stimulus, response, null, feedback, null);
    }

    public static Trial study(Stimulus stimulus, String feedback) {
        return new Trial(Phase.STUDY, stimulus, null, null, feedback, null);
    }

    public static Trial test(Stimulus stimulus, @Nullable String response) {
        return new Trial(Phase.TEST, stimulus, response, null, null, null);
    }
}
