package org.generalab.learning;

import java.util.List;
import org.generalab.experiment.Design;
import org.generalab.experiment.Text;
import org.generalab.experiment.Trial;

/** The trials that learners get. */
public sealed interface Schedule {
    /** How learners were trained, to follow "it learned". */
    String describe();
    /** Epochs of the design's training patterns, until each learner meets its model's criterion. */
    record ToCriterion(Order order) implements Schedule {
        @Override
        public String describe() {
            return order.describe();
        }
    }

    /** Epochs of the design's training patterns, for exactly so many trials. */
    record FixedLength(Order order, long trials) implements Schedule {
        @Override
        public String describe() {
            return order.describe() + " for exactly " + Text.count(trials, "trial");
        }
    }

    /** The same trials for every learner, such as one person's own. Members also predict trial by trial. */
    record Sequence(List<Step> steps) implements Schedule {
        @Override
        public String describe() {
            return "on each person's own sequence of trials";
        }

        /** A person's trials, less test trials on patterns that the design lacks. */
        public static Sequence of(List<Trial> trials, Design design) {
            return new Sequence(trials.stream()
                    .filter(trial -> design.indexOf(trial.stimulus()) >= 0)
                    .map(trial -> new Step(
                            design.indexOf(trial.stimulus()), trial.phase().teaches()))
                    .toList());
        }
    }

    /** One trial: an index into the design's stimuli, and whether its category is then shown. */
    record Step(int stimulus, boolean teaches) {}
}
