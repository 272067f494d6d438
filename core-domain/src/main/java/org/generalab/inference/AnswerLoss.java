package org.generalab.inference;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Trial;
import org.generalab.learning.Cohort;
import org.generalab.learning.Schedule;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Elementary;
import org.generalab.parameters.Values;

/**
 * Minus the log probability of one person's answers, when the model goes through that person's own trials:
 *
 * <pre>-ln mean over members z of Π_t P_z(answer_t | the trials before t)</pre>
 *
 * Every candidate has the same members. One that diverges explains nothing.
 */
public abstract sealed class AnswerLoss implements Objective permits GradedLoss, TalliedLoss {
    /** A member that answers outright explains few people, so such a model gets this many times the members. */
    public static final int OUTRIGHT = 8;

    /** A person's trials, and for each step that is scored, the answer and its fold. */
    record Scored(Schedule.Sequence sequence, int[] steps, int[] answers, int[] folds) {}

    final Simulator simulator;
    final Cohort members;
    final Scored scored;

    AnswerLoss(Simulator simulator, Cohort members, Scored scored) {
        this.simulator = simulator;
        this.members = members;
        this.scored = scored;
    }

    /** Scores the trials that pass a test, which must have answers. The design must have every pattern that the person saw. */
    public static AnswerLoss of(
            Simulator simulator,
            Cohort members,
            Participant person,
            Predicate<Trial> test,
            ToIntFunction<Stimulus> fold) {
        Design design = simulator.design();
        List<Trial> trials = person.trials();
        int[] steps = IntStream.range(0, trials.size())
                .filter(t -> test.test(trials.get(t)))
                .toArray();
        Scored scored = new Scored(
                Schedule.Sequence.of(trials, design),
                steps,
                Arrays.stream(steps)
                        .map(t -> design.categories().indexOf(trials.get(t).response()))
                        .toArray(),
                Arrays.stream(steps)
                        .map(t -> fold.applyAsInt(trials.get(t).stimulus()))
                        .toArray());
        return !simulator.chosen().model().graded()
                        && ParameterSpace.of(simulator.chosen(), design).discrete()
                ? new TalliedLoss(
                        simulator, members.size() == 1 ? members : members.part(0, OUTRIGHT * members.size()), scored)
                : new GradedLoss(simulator, members, scored);
    }

    /** The same answers, and other members. */
    abstract AnswerLoss with(Cohort others);

    @Override
    public double gainFromMembers(Values candidate) {
        int quarter = members.size() / 4;
        if (quarter == 0) {
            return 0;
        }
        double[] logs = new double[4];
        Arrays.setAll(logs, q -> -with(members.part(q * quarter, quarter)).loss(candidate, EVERY_FOLD));
        return Elementary.logMeanExp(logs) - Sums.mean(logs);
    }

    /** -ln P(held out | the rest), so the other answers also tell which members are like this person. */
    @Override
    public double heldOut(Values candidate, int folds) {
        double[] losses = losses(List.of(candidate, candidate), new int[] {EVERY_FOLD, EVERY_FOLD & ~folds});
        return losses[0] - losses[1];
    }

    @Override
    public int observations() {
        return scored.steps().length;
    }

    @Override
    public double mastery(Values candidate) {
        return Mastery.after(
                scored.sequence(), simulator, Objective.few(members, 1).trying(List.of(candidate)));
    }
}
