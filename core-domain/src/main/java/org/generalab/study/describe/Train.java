package org.generalab.study.describe;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.generalab.comparison.Census;
import org.generalab.comparison.ResponseProfile;
import org.generalab.experiment.Design;
import org.generalab.experiment.Sums;
import org.generalab.learning.Checkpoints;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Effort;
import org.generalab.learning.Schedule;
import org.generalab.numeric.Seed;
import org.generalab.study.Lab;
import org.generalab.study.Layout;
import org.generalab.study.Outcomes;
import org.generalab.study.Result;
import org.generalab.study.Training;
import org.jspecify.annotations.Nullable;

/** Trains one model's population on a design. */
public final class Train {
    /** The most profiles that a result lists. */
    public static final int MOST_PROFILES = 4096;

    /**
     * A trained population.
     *
     * @param presentations of a pattern to a learner, failed learners included
     * @param meanSquaredError of the members on the training patterns, with learning off
     * @param profiles the commonest, at most {@link #MOST_PROFILES}
     */
    public record Outcome(
            String model,
            String method,
            Layout design,
            Outcomes outcomes,
            long presentations,
            @Nullable Double meanSquaredError,
            int distinctProfiles,
            List<Census.Share> profiles,
            List<ResponseProfile.Cell> responseProfile,
            List<Point> learningCurve)
            implements Result {}

    /** The members' mean squared error during an epoch. One that has stopped keeps the error of its last epoch. */
    public record Point(long epoch, double meanSquaredError) {}

    private final Lab lab;

    public Train(Lab lab) {
        this.lab = lab;
    }

    public Outcome run(Design design, ChosenModel chosen, Training training, int learners, long seed) {
        chosen.withoutChoiceRule("train").checkedFor(design);
        Schedule schedule = training.schedule(design);
        Census census = new Census(design);
        lab.run(
                "Training",
                Lab.cohorts(chosen, design, new Seed(seed), learners).stream()
                        .<Supplier<Census>>map(
                                cohort -> () -> Census.of(chosen.populate(design, schedule, cohort), design))
                        .toList(),
                census::add);
        Effort effort = census.effort();
        List<Census.Share> profiles = design.transfer().isEmpty() ? List.of() : census.profiles();
        return new Outcome(
                chosen.name(),
                chosen.model().method(design, schedule, chosen.settings()),
                Layout.of(design),
                Outcomes.of(effort, design),
                effort.presentations(),
                Sums.defined(census.meanSquaredError()),
                profiles.size(),
                profiles.stream().limit(MOST_PROFILES).toList(),
                ResponseProfile.ofModel(census, design, chosen.model().exact() ? 0 : effort.members())
                        .cells(),
                curve(effort, schedule));
    }

    private static List<Point> curve(Effort effort, Schedule schedule) {
        double[] sums = effort.errorSums();
        int length = effort.members() == 0 ? 0 : sums.length;
        while (schedule instanceof Schedule.ToCriterion && length > 1 && sums[length - 1] == sums[length - 2]) {
            length--; // every member had stopped
        }
        return IntStream.range(0, length)
                .mapToObj(c -> new Point(Checkpoints.epoch(c), sums[c] / effort.members()))
                .toList();
    }
}
