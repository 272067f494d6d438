package org.generalab.study.fit;

import java.util.Objects;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.GroupMeans;
import org.generalab.inference.Objective;
import org.generalab.numeric.Seed;
import org.generalab.study.Input;

/** A request with every choice made and checked against the data. */
record Terms(Fit.Target target, Fit.Per per, Fit.Holdout holdout, int learners, int epochs, Seed seed) {
    static Terms of(Input input, Fit.Request request) {
        String name = input.origin().reference();
        boolean means = input.data() instanceof GroupMeans;
        if (!means && input.trials().hasRatings()) {
            throw new BadInput(
                    name
                            + " holds ratings, and fit needs category answers. compare fits gradients of ratings, person by person.");
        }
        Fit.Target target = Objects.requireNonNullElse(request.target(), means ? Fit.Target.MEANS : Fit.Target.TRIALS);
        if (means && target == Fit.Target.CURVES) {
            throw new BadInput("--target curves needs individual trials, but " + name + " holds group means.");
        }
        target = means ? Fit.Target.MEANS : target; // they are all the answers and all the tests that there are
        Fit.Per per = Objects.requireNonNullElse(
                request.per(),
                target.squaredError() || request.holdout() == Fit.Holdout.PEOPLE ? Fit.Per.GROUP : Fit.Per.PERSON);
        if (per == Fit.Per.PERSON && target.squaredError()) {
            throw new BadInput("Curves and means belong to a group, so they cannot be fitted --per person.");
        }
        Fit.Holdout holdout = Objects.requireNonNullElse(
                request.holdout(),
                target == Fit.Target.CURVES
                        ? Fit.Holdout.NONE
                        : per == Fit.Per.PERSON || target == Fit.Target.MEANS
                                ? Fit.Holdout.PATTERNS
                                : Fit.Holdout.PEOPLE);
        if (holdout == Fit.Holdout.PEOPLE && (per == Fit.Per.PERSON || target == Fit.Target.MEANS)) {
            throw new BadInput(
                    "--holdout people needs parameters that people share, and their trials or curves. Hold out patterns or transfer.");
        }
        if (target == Fit.Target.CURVES && holdout != Fit.Holdout.PEOPLE && holdout != Fit.Holdout.NONE) {
            throw new BadInput("A learning curve mixes the patterns, so --holdout must be people or none.");
        }
        if (request.epochs() != null && target != Fit.Target.MEANS) {
            throw new BadInput("--epochs is for fitting means. Here models go through each person's own trials.");
        }
        if (holdout == Fit.Holdout.PEOPLE
                && input.trials().byCondition().values().stream().anyMatch(people -> people.size() < Objective.FOLDS)) {
            if (request.holdout() != null) {
                throw new BadInput("--holdout people needs at least " + Objective.FOLDS + " people in each condition.");
            }
            holdout = Fit.Holdout.PATTERNS;
        }
        return new Terms(
                target,
                per,
                holdout,
                request.learners(),
                Objects.requireNonNullElse(request.epochs(), 0),
                new Seed(request.seed()));
    }
}
