package org.generalab.study;

import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;
import org.generalab.learning.Order;
import org.generalab.learning.Schedule;
import org.jspecify.annotations.Nullable;

/** How long and in what order models train: to their criterion, unless a number of epochs or of trials is given. */
public record Training(
        Order order, @Nullable Integer epochs, @Nullable Integer trials) {
    public static final Training TO_CRITERION = new Training(Order.SHUFFLED, null, null);

    public Training {
        if (epochs != null && trials != null) {
            throw new BadInput("Give --epochs or --trials, not both.");
        }
        if ((epochs != null && epochs < 0) || (trials != null && trials < 0)) {
            throw new BadInput("--epochs and --trials cannot be negative.");
        }
    }

    public Schedule schedule(Design design) {
        if (epochs != null) {
            return new Schedule.FixedLength(
                    order, (long) epochs * design.epoch().size());
        }
        return trials != null ? new Schedule.FixedLength(order, trials) : new Schedule.ToCriterion(order);
    }
}
