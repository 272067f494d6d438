package org.generalab.comparison;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Trial;
import org.generalab.learning.Cohort;
import org.generalab.learning.Schedule;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;

/**
 * One person's trials, arranged for a model to go through so that its learning curve is measured as theirs was. If the
 * person stopped early at the criterion, shuffled epochs follow: the model must meet the criterion by itself.
 *
 * @param scored the steps that count towards the curve
 */
public record Rehearsal(Course course, Schedule.Sequence sequence, int[] scored) {
    public static Rehearsal of(Participant person, Course course, Seed seed) {
        List<Trial> trials = person.trials().stream()
                .filter(trial -> trial.phase().teaches() || course.isScored(trial))
                .toList();
        List<Schedule.Step> steps =
                new ArrayList<>(Schedule.Sequence.of(trials, course.design()).steps());
        List<Integer> scored = new ArrayList<>(IntStream.range(0, trials.size())
                .filter(t -> course.isScored(trials.get(t)))
                .boxed()
                .toList());
        Draws draws = seed.draws();
        while (course.stopsAtCriterion() && scored.size() < course.horizon()) {
            for (int item : draws.shuffled(course.design().epoch())) {
                scored.add(steps.size());
                steps.add(new Schedule.Step(item, true));
            }
        }
        return new Rehearsal(
                course,
                new Schedule.Sequence(steps),
                scored.stream().mapToInt(t -> t).limit(course.horizon()).toArray());
    }

    /** The category that is right on a scored trial. */
    public int category(int trial) {
        return course.design()
                .training()
                .get(sequence.steps().get(scored[trial]).stimulus())
                .category();
    }

    /**
     * Has each learner that does not diverge answer by the choice rule. The criterion uses its sampled answers.
     *
     * @param sampled whether its errors are those answers' too, or else their probabilities
     */
    public List<Course.Run> runs(Simulator simulator, Cohort cohort, boolean sampled) {
        int n = cohort.size();
        double[][] errors = new double[n][scored.length];
        boolean[][] right = new boolean[n][scored.length];
        List<Draws> draws = IntStream.range(0, n)
                .mapToObj(l -> cohort.seed(l).child("answers").draws())
                .toList();
        boolean[] diverged = simulator.run(cohort, List.of(sequence), scored, (t, probabilities) -> {
            double[] correct = probabilities[category(t)];
            for (int l = 0; l < n; l++) {
                right[l][t] = draws.get(l).uniform() < correct[l];
                errors[l][t] = !sampled ? 1 - correct[l] : right[l][t] ? 0 : 1;
            }
        });
        return IntStream.range(0, n)
                .filter(l -> !diverged[l])
                .mapToObj(l -> course.run(errors[l], right[l]))
                .toList();
    }
}
