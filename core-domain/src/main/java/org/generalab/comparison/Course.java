package org.generalab.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Design;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Phase;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Trial;
import org.jspecify.annotations.Nullable;

/**
 * How learning is scored in one condition: which trials count, the criterion, and the blocks of its learning curve.
 * Training trials are scored; where teaching was by study alone, test trials on trained patterns are.
 *
 * <p>Where training stopped at a criterion, a mean over those still training is biased towards slow learners. So whoever
 * met it counts as right from then on, person or model.
 *
 * @param criterion what labels a person as a learner
 * @param stop the criterion at which training ended, if it did
 * @param horizon the number of scored trials that the curve covers
 */
public record Course(
        Design design,
        Phase scored,
        Criterion criterion,
        @Nullable Criterion stop,
        int horizon,
        int block) {
    private static final int USUAL_BLOCK = 16;
    private static final int MOST_BLOCKS = 40;
    /** Enough runs to recognize a criterion by. */
    private static final int MOST_RUNS = 200;

    /** The mean error in one block, over so many learners, of whom {@code filledIn} had stopped at the criterion before its end. */
    public record Block(
            int block,
            int lastTrial,
            double error,
            @Nullable Interval interval,
            int learners,
            int filledIn) {}

    /** One learner's scored trials: each error is a probability, or NaN for no answer. */
    public record Run(double[] errors, boolean metCriterion) {}

    /** Works out each condition's course. Those that stop at a criterion share the longest horizon, so that their curves compare. */
    public static List<Course> of(List<Condition> conditions, @Nullable Criterion given, @Nullable Integer block) {
        List<Course> own =
                conditions.stream().map(condition -> of(condition, given)).toList();
        int longest = own.stream()
                .filter(Course::stopsAtCriterion)
                .mapToInt(Course::horizon)
                .max()
                .orElse(0);
        return own.stream()
                .map(course -> course.over(course.stopsAtCriterion() ? longest : course.horizon, block))
                .toList();
    }

    private static Course of(Condition condition, @Nullable Criterion given) {
        boolean answered = condition.participants().stream()
                .flatMap(person -> person.trials().stream())
                .anyMatch(trial -> trial.phase() == Phase.TRAIN && trial.response() != null);
        Course draft = new Course(condition.design(), answered ? Phase.TRAIN : Phase.TEST, Criterion.USUAL, null, 0, 1);
        List<boolean[]> runs =
                condition.participants().stream().map(draft::right).toList();
        int longest = runs.stream().mapToInt(run -> run.length).max().orElse(0);
        List<boolean[]> early = runs.stream()
                .filter(run -> answered && run.length > 0 && run.length < longest)
                .limit(MOST_RUNS)
                .toList();
        Criterion stop = given != null && given.explains(early) > 0 ? given : Criterion.explaining(early);
        int window = Math.max(
                1,
                Math.min(
                        Criterion.USUAL.window(),
                        runs.stream().mapToInt(run -> run.length).sorted().toArray()[runs.size() / 2]));
        Criterion usual = new Criterion((int) Math.ceil(0.8 * window - 1e-9), window);
        return new Course(
                condition.design(),
                draft.scored,
                given != null ? given : stop != null ? stop : usual,
                stop,
                longest,
                1);
    }

    private Course over(int trials, @Nullable Integer givenBlock) {
        int epoch = Math.max(1, design.epoch().size());
        int wanted = Math.max(Math.min(USUAL_BLOCK, trials / 4), trials / MOST_BLOCKS);
        int whole = epoch * Math.max(1, (wanted + epoch - 1) / epoch);
        return new Course(
                design,
                scored,
                criterion,
                stop,
                trials,
                givenBlock != null ? givenBlock : whole <= trials / 2 ? whole : Math.max(1, wanted));
    }

    public boolean stopsAtCriterion() {
        return stop != null;
    }

    public boolean isScored(Trial trial) {
        return trial.phase() == scored && design.categoryOf(trial.stimulus()) >= 0;
    }

    public List<Trial> scoredTrials(Participant person) {
        return person.trials().stream().filter(this::isScored).toList();
    }

    public boolean isRight(Trial trial) {
        return design.categories().get(design.categoryOf(trial.stimulus())).equals(trial.response());
    }

    private boolean[] right(Participant person) {
        List<Trial> trials = scoredTrials(person);
        boolean[] right = new boolean[trials.size()];
        for (int t = 0; t < right.length; t++) {
            right[t] = isRight(trials.get(t));
        }
        return right;
    }

    public boolean isLearner(Participant person) {
        return criterion.metBy(right(person));
    }

    public Run run(Participant person) {
        double[] errors = scoredTrials(person).stream()
                .mapToDouble(trial -> trial.response() == null ? Double.NaN : isRight(trial) ? 0 : 1)
                .toArray();
        return new Run(errors, stop != null && stop.metBy(right(person)));
    }

    /** A simulated learner's answers, ended where a person's would have been. */
    public Run run(double[] errors, boolean[] right) {
        int end = stop == null ? -1 : stop.firstMet(right);
        return new Run(end < 0 ? errors : Arrays.copyOf(errors, end), end >= 0);
    }

    /** The number of points in the curve. */
    public int blocks() {
        return (horizon + block - 1) / block;
    }

    /** The scored trials up to the end of a block, which is numbered from 0. */
    public int lastTrial(int number) {
        return (int) Math.min(horizon, (number + 1L) * block);
    }

    /** The curve as numbers; NaN for a block that nobody answered. */
    public double[] meanErrors(List<Run> runs) {
        return IntStream.range(0, blocks())
                .mapToDouble(b -> Sums.mean(errors(runs, b)))
                .toArray();
    }

    private double[] errors(List<Run> runs, int number) {
        return runs.stream()
                .mapToDouble(run -> meanError(run, number))
                .filter(Double::isFinite)
                .toArray();
    }

    public List<Block> curve(List<Run> runs) {
        List<Block> blocks = new ArrayList<>();
        for (int b = 0; b < blocks(); b++) {
            int end = lastTrial(b);
            double[] errors = errors(runs, b);
            if (errors.length > 0) {
                Interval interval = Interval.ofMean(errors);
                int filledIn = (int) runs.stream()
                        .filter(run -> run.metCriterion() && run.errors().length < end)
                        .count();
                blocks.add(new Block(
                        b + 1,
                        end,
                        Sums.mean(errors),
                        interval == null ? null : interval.clipped(0, 1),
                        errors.length,
                        filledIn));
            }
        }
        return blocks;
    }

    /** One learner's, in a block; NaN with no answer. */
    public double meanError(Run run, int number) {
        double sum = 0;
        int count = 0;
        for (int t = number * block; t < lastTrial(number); t++) {
            double error = t < run.errors().length ? run.errors()[t] : run.metCriterion() ? 0 : Double.NaN;
            if (!Double.isNaN(error)) {
                sum += error;
                count++;
            }
        }
        return sum / count;
    }

    /** The RMSE between two curves, over the blocks that both have. */
    public static double rmse(List<Block> a, List<Block> b) {
        Map<Integer, Double> other = b.stream().collect(Collectors.toMap(Block::block, Block::error));
        return Paired.of(
                        a.stream().mapToDouble(Block::error).toArray(),
                        a.stream()
                                .mapToDouble(at -> other.getOrDefault(at.block(), Double.NaN))
                                .toArray())
                .rmse();
    }
}
