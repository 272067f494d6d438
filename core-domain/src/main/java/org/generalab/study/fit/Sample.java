package org.generalab.study.fit;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.generalab.comparison.Course;
import org.generalab.comparison.ResponseProfile;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Design;
import org.generalab.experiment.GroupMeans;
import org.generalab.experiment.Participant;
import org.generalab.study.Input;
import org.jspecify.annotations.Nullable;

/**
 * The human side of one condition.
 *
 * @param condition those who have answers to score; null for group means
 * @param shares of final answers, as [training or transfer pattern][category]; NaN where there are none
 * @param observations behind each pattern's shares in group means; 0 if unknown
 */
record Sample(
        String name,
        Design design,
        @Nullable Condition condition,
        @Nullable Course course,
        List<String> skipped,
        double[][] shares,
        double[] observations) {
    static List<Sample> of(Input input, Fit.Request request, Terms terms) {
        List<Sample> samples;
        if (input.data() instanceof GroupMeans means) {
            samples = means.groups().stream()
                    .map(group -> {
                        ResponseProfile profile = ResponseProfile.ofMeans(group, group.design());
                        return new Sample(
                                group.name(),
                                group.design(),
                                null,
                                null,
                                List.of(),
                                profile.shares(),
                                profile.observations());
                    })
                    .toList();
        } else {
            List<Condition> conditions = input.trials().conditions().stream()
                    .map(condition -> condition.with(condition.design().withPatternsOf(condition.participants())))
                    .toList();
            input.requireTraining(conditions);
            List<Course> courses = Course.of(conditions, request.criterion(), request.block());
            samples = IntStream.range(0, conditions.size())
                    .mapToObj(c -> of(conditions.get(c), courses.get(c), terms.target()))
                    .toList();
        }
        if (terms.per() == Fit.Per.EXPERIMENT
                && samples.stream()
                                .map(sample -> sample.design.features())
                                .distinct()
                                .count()
                        > 1) {
            throw new BadInput(
                    "The conditions differ in their number of features, so they cannot share parameters. Use --per group.");
        }
        if (terms.holdout() == Fit.Holdout.TRANSFER
                && samples.stream().anyMatch(sample -> sample.design.untrained().isEmpty())) {
            throw new BadInput("--holdout transfer needs answers to untrained patterns in every condition.");
        }
        return samples;
    }

    private static Sample of(Condition all, Course course, Fit.Target target) {
        Predicate<Participant> scored = person -> (switch (target) {
                    case CURVES -> course.scoredTrials(person);
                    case MEANS -> person.finalTest();
                    case TRIALS, TEST ->
                        person.trials().stream().filter(target::scores).toList();
                })
                .stream().anyMatch(trial -> trial.response() != null);
        Condition condition = new Condition(
                all.name(),
                all.design(),
                all.participants().stream().filter(scored).toList());
        if (condition.participants().isEmpty()) {
            throw new BadInput("Nobody in condition '" + all.name() + "' has answers for --target "
                    + target.name().toLowerCase(Locale.ROOT)
                    + ". Choose another target, or other conditions with --condition.");
        }
        return new Sample(
                all.name(),
                all.design(),
                condition,
                course,
                all.participants().stream()
                        .filter(scored.negate())
                        .map(Participant::id)
                        .toList(),
                ResponseProfile.ofEveryone(condition).shares(),
                new double[0]);
    }

    List<Participant> people() {
        return condition == null ? List.of() : condition.participants();
    }
}
