package org.generalab.comparison;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Trial;
import org.generalab.learning.ChoiceRule;
import org.generalab.learning.Cohort;
import org.generalab.learning.Draws;
import org.generalab.learning.Population;
import org.generalab.learning.Schedule;
import org.generalab.learning.Seed;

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

    /** Has each member answer by the choice rule. Its curve uses the probability of an error; the criterion, its sampled answers. */
    public List<Course.Run> runs(Population population, Cohort cohort) {
        List<Course.Run> runs = new ArrayList<>();
        double[] probabilities = new double[course.design().categories().size()];
        for (int m = 0; m < population.size(); m++) {
            double gamma = population.graded() ? ChoiceRule.gamma((long) cohort.first() + m) : 1;
            Draws draws = cohort.seed(m).child("answers").draws();
            double[] errors = new double[scored.length];
            boolean[] right = new boolean[scored.length];
            for (int t = 0; t < scored.length; t++) {
                ChoiceRule.apply(population.trialStrengths()[scored[t]], m, gamma, probabilities);
                errors[t] = 1
                        - probabilities[
                                course.design()
                                        .training()
                                        .get(sequence.steps().get(scored[t]).stimulus())
                                        .category()];
                right[t] = draws.uniform() >= errors[t];
            }
            runs.add(course.run(errors, right));
        }
        return runs;
    }
}
