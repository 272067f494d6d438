package org.generalab.learning;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    /** The same trials for every learner, such as one person's own. */
    record Sequence(List<Step> steps) implements Schedule {
        /** Stands for each person's own, in a description. */
        public static final Sequence OWN = new Sequence(List.of());

        /** The steps that teach. */
        public BitSet teaching() {
            BitSet teaching = new BitSet();
            IntStream.range(0, steps.size()).filter(t -> steps.get(t).teaches()).forEach(teaching::set);
            return teaching;
        }

        /** Followed by a test of the first so many stimuli. */
        public Sequence thenTesting(int stimuli) {
            return new Sequence(Stream.concat(
                            steps.stream(), IntStream.range(0, stimuli).mapToObj(s -> new Step(s, false)))
                    .toList());
        }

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
