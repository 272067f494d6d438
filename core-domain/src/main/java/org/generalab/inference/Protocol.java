package org.generalab.inference;

import java.util.ArrayList;
import java.util.List;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Text;
import org.generalab.experiment.Trial;
import org.generalab.learning.Order;
import org.generalab.learning.Schedule;
import org.generalab.learning.TrialByTrial;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;

/**
 * The trials that simulated participants get.
 *
 * @param people whose trials are borrowed in turn; with none, each participant gets shuffled epochs and then shuffled tests
 * @param tests how often each training and transfer pattern is asked about afterwards
 */
public record Protocol(Design design, List<Participant> people, int epochs, int tests) {
    public static final int USUAL_TESTS = 2;
    public static final int MOST_TRIALS = 1_000_000;

    public Protocol {
        long trials = (long) epochs * design.epoch().size()
                + (long) tests * design.profiled().size();
        if (people.isEmpty() && (epochs < 1 || tests < 0 || trials > MOST_TRIALS)) {
            throw new BadInput("--epochs must be at least 1 and --tests at least 0, and a participant may have at most "
                    + Text.count(MOST_TRIALS, "trial") + ".");
        }
    }

    /** The same trials as these people had. */
    public static Protocol of(Design design, List<Participant> people) {
        return new Protocol(design.withPatternsOf(people), people, 0, 0);
    }

    /** The median person's teaching trials, in epochs; the usual number for nobody. */
    public static int typicalEpochs(Design design, List<Participant> people) {
        long[] taught = people.stream()
                .mapToLong(person -> person.trials().stream()
                        .filter(trial -> trial.phase().teaches())
                        .count())
                .sorted()
                .toArray();
        return taught.length == 0
                ? TrialByTrial.USUAL_EPOCHS
                : (int) Math.max(1, taught[taught.length / 2] / design.epoch().size());
    }

    /** The trials of a numbered participant. Any answers in them are to be ignored. */
    public List<Trial> trials(int participant, Seed seed) {
        if (!people.isEmpty()) {
            return people.get(participant % people.size()).trials();
        }
        Draws draws = seed.child(participant).draws();
        List<Trial> teaching = design.sortedEpoch().stream()
                .map(design.training()::get)
                .map(item ->
                        Trial.train(item.stimulus(), null, design.categories().get(item.category())))
                .toList();
        List<Trial> testing = design.profiled().stream()
                .sorted()
                .map(pattern -> Trial.test(pattern, null))
                .toList();
        List<Trial> trials = new ArrayList<>();
        for (int round = 0; round < epochs + tests; round++) {
            trials.addAll(draws.shuffled(round < epochs ? teaching : testing));
        }
        return trials;
    }

    /** The training of a protocol that borrows nobody's trials. */
    public Schedule training() {
        return new Schedule.FixedLength(
                Order.SHUFFLED, (long) epochs * design.epoch().size());
    }

    /** What participants went through, to follow "each". */
    public String describe() {
        return people.isEmpty()
                ? "had " + Text.count(epochs, "shuffled epoch") + " of training with feedback, and then "
                        + Text.count(tests, "shuffled test") + " of every training and transfer pattern"
                : "had the trials of one of the " + Text.count(people.size(), "participant")
                        + " in the data, in the same order";
    }
}
