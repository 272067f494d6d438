package org.generalab.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Lanes;

/** Takes one batch of a {@link TrialByTrial} model's learners through a schedule, and then asks them about every stimulus. */
final class Tuition {
    private final Design design;
    private final Cohort cohort;
    private final Learners learners;
    private final Shown shown;
    private final ChoiceRule strengths;

    /** For each checkpoint, each lane's summed squared error in that epoch. */
    private final List<double[]> errors = new ArrayList<>();

    private Tuition(Design design, Cohort cohort, Learners learners) {
        this.design = design;
        this.cohort = cohort;
        this.learners = learners;
        shown = new Shown(cohort.size());
        strengths = ChoiceRule.plain(cohort.size(), design.categories().size());
    }

    /** The schedule that a model really follows. A static one needs one epoch. */
    static Schedule schedule(TrialByTrial model, Design design, Schedule asked) {
        if (!model.learns()) {
            return new Schedule.Sequence(design.sortedEpoch().stream()
                    .map(item -> new Schedule.Step(item, true))
                    .toList());
        }
        return asked instanceof Schedule.ToCriterion open
                ? new Schedule.FixedLength(
                        open.order(),
                        (long) TrialByTrial.USUAL_EPOCHS * design.epoch().size())
                : asked;
    }

    static Population populate(TrialByTrial model, Design design, Schedule asked, Cohort cohort) {
        Function<Cohort, Learners> start = model.learners(design, cohort.settings());
        Schedule schedule = schedule(model, design, asked);
        double[][][] strengths =
                new double[design.stimuli().size()][design.categories().size()][cohort.size()];
        Effort effort = Effort.untrained(0);
        for (int first = 0; first < cohort.size(); first += Simulator.LANES) {
            Cohort part = cohort.part(first, Math.min(Simulator.LANES, cohort.size() - first));
            Tuition tuition = new Tuition(design, part, start.apply(part));
            long trials = tuition.teach(schedule);
            effort = effort.plus(tuition.examine(strengths, effort.members(), model.learns() ? trials : 0));
        }
        int members = effort.members();
        for (double[][] stimulus : strengths) {
            Arrays.setAll(stimulus, k -> Arrays.copyOf(stimulus[k], members));
        }
        return Population.sampled(strengths, effort);
    }

    /** Returns the number of trials that taught. */
    private long teach(Schedule schedule) {
        if (schedule instanceof Schedule.FixedLength fixed) {
            teachEpochs(fixed);
            return fixed.trials();
        }
        List<Schedule.Step> steps = ((Schedule.Sequence) schedule)
                .steps().stream().filter(Schedule.Step::teaches).toList();
        for (Schedule.Step step : steps) {
            shown.showAll(step.stimulus());
            learners.see(shown);
            learners.learn(shown);
        }
        return steps.size();
    }

    private void teachEpochs(Schedule.FixedLength schedule) {
        int n = cohort.size();
        boolean shuffled = schedule.order() == Order.SHUFFLED;
        int[] epoch = (shuffled ? design.sortedEpoch() : design.epoch())
                .stream().mapToInt(item -> item).toArray();
        int[][] orders = new int[epoch.length][n];
        IntStream.range(0, epoch.length).forEach(p -> Arrays.fill(orders[p], epoch[p]));
        long[] states = IntStream.range(0, n)
                .mapToLong(l -> cohort.seed(l).child(1).value())
                .toArray();
        double[][] teachers = Shown.teachers(design, design.categories().size(), 0);
        double[][] targets = new double[teachers.length][n];
        for (long done = 0, number = 1; done < schedule.trials(); done += epoch.length, number++) {
            int length = (int) Math.min(epoch.length, schedule.trials() - done);
            boolean measured = length == epoch.length && number == Checkpoints.epoch(errors.size());
            if (measured) {
                errors.add(new double[n]);
            }
            for (int p = 0; p < length; p++) {
                if (shuffled) {
                    draw(orders, p, states);
                    shown.show(orders[p]);
                } else {
                    shown.showAll(epoch[p]);
                }
                learners.see(shown);
                if (measured) {
                    shown.lookUp(teachers, targets);
                    double[][] given = strengths.apply(learners.supports(shown));
                    for (int k = 0; k < given.length; k++) {
                        Lanes.addSquaredGap(errors.get(errors.size() - 1), given[k], targets[k], n);
                    }
                }
                learners.learn(shown);
            }
        }
    }

    /** One step of each lane's own Fisher-Yates shuffle. */
    private static void draw(int[][] orders, int position, long[] states) {
        int[] here = orders[position];
        int left = orders.length - position;
        for (int l = 0; left > 1 && l < states.length; l++) {
            states[l] = Draws.stepped(states[l]);
            int[] picked = orders[position + Draws.below(states[l], left)];
            int item = picked[l];
            picked[l] = here[l];
            here[l] = item;
        }
    }

    /** Writes the strengths of the learners that have not diverged, as members from {@code first} on. */
    private Effort examine(double[][][] into, int first, long trials) {
        int[] kept = IntStream.range(0, cohort.size())
                .filter(l -> !learners.diverged(l))
                .toArray();
        for (int s = 0; s < into.length; s++) {
            shown.showAll(s);
            learners.see(shown);
            double[][] given = strengths.apply(learners.supports(shown));
            for (int k = 0; k < given.length; k++) {
                for (int m = 0; m < kept.length; m++) {
                    into[s][k][first + m] = given[k][kept[m]];
                }
            }
        }
        int cells = design.epoch().size() * design.categories().size();
        return new Effort(
                cohort.size(),
                cohort.size() - kept.length,
                0,
                trials * cohort.size(),
                trials * kept.length,
                errors.stream()
                        .mapToDouble(sse -> Sums.of(kept.length, m -> sse[kept[m]]) / cells)
                        .toArray());
    }
}
