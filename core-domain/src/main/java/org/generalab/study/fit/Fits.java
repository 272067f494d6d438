package org.generalab.study.fit;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.generalab.comparison.Interval;
import org.generalab.experiment.Stimulus;
import org.generalab.study.Absent;
import org.generalab.study.Layout;
import org.generalab.study.Result;
import org.jspecify.annotations.Nullable;

/**
 * Fitted models, condition by condition. A measure that the data cannot support is null.
 *
 * @param learners the members that stand for a model whose learners differ by chance
 * @param overall the models that took every condition, summed over them; empty with one condition
 */
public record Fits(
        boolean simulated,
        Fit.Target target,
        Fit.Per per,
        Fit.Holdout holdout,
        int learners,
        List<Score> overall,
        List<Group> conditions)
        implements Result {
    /** A person's posterior must reach this for a model to be theirs: odds of 3 to 1. */
    public static final double DECISIVE = 0.75;

    /** A smaller gap in BIC or AIC is weak evidence (Kass and Raftery 1995). */
    public static final double CLEAR_GAP = 6;

    /** The protected exceedance at which a model is taken to be the commonest. */
    public static final double CLEARLY_COMMONEST = 0.95;

    public static final String UNDECIDED = "undecided";

    /** For a person whose answers no model explains better than chance does, once its parameters are paid for. */
    public static final String GUESSING = "guessing";

    /**
     * One condition.
     *
     * @param participants those who were fitted; null for group means
     * @param observations the answers or means that every model is scored on
     * @param guessing the log-likelihood of guessing
     * @param omnibusRisk the probability that all models are equally common
     * @param models by BIC, best first
     * @param skipped people with no answer to score
     */
    public record Group(
            String name,
            @Nullable Integer participants,
            int observations,
            @Nullable Double guessing,
            @Nullable Double omnibusRisk,
            List<Score> models,
            List<Absent> absent,
            List<String> skipped,
            Layout design,
            List<Person> people,
            List<PersonFit> personFits,
            List<Estimate> estimates,
            List<Check> checks) {}

    /**
     * How well one model fits.
     *
     * @param parameters free ones, in each fit
     * @param gainFromLearners how much lower the log-likelihood is with a quarter of the learners
     * @param heldOut a log-likelihood, or else a summed squared error
     * @param heldOutGap from the best held-out log-likelihood; its interval is a paired bootstrap over people
     * @param frequency the expected share of the population that follows it
     */
    public record Score(
            String name,
            int parameters,
            @Nullable Double logLikelihood,
            @Nullable Double gainFromLearners,
            @Nullable Double sse,
            @Nullable Double rmse,
            double aic,
            double bic,
            @Nullable Double heldOut,
            @Nullable Double heldOutGap,
            @Nullable Interval heldOutGapInterval,
            @Nullable Integer bestFor,
            @Nullable Double frequency,
            @Nullable Double exceedance,
            @Nullable Double protectedExceedance,
            Flags flags,
            String method) {
        /** Whether more learners might close its gap to a better model. The last gain stands for all those to come, since it is measured at the point that it favoured. */
        public boolean mayOvertake(Score better) {
            return gainFromLearners != null
                    && 2 * (gainFromLearners - Objects.requireNonNullElse(better.gainFromLearners, 0.0))
                            > Math.max(0, bic - better.bic);
        }
    }

    /** How many of a model's fits have each warning. Only one search reached an {@code unconfirmed} one, a {@code saturated} one has a parameter for every observation, and an {@code unstable} one is scored on the search's few learners because others diverge. */
    public record Flags(
            int fits, int atBound, int flat, int neverLearns, int unconfirmed, int saturated, int unstable) {}

    /** One person's model: its name, {@link #UNDECIDED} or {@link #GUESSING}. The posterior is the leading model's. */
    public record Person(String id, int answers, String best, double posterior) {}

    /** One model's fit to one person. Shared parameters are paid for in proportion to a person's answers. */
    public record PersonFit(
            String id,
            String model,
            double logLikelihood,
            double aic,
            double bic,
            @Nullable Double heldOut,
            double posterior,
            boolean neverLearns) {}

    /** One estimate. The id is null where people share it. */
    public record Estimate(
            String model, @Nullable String id, String parameter, double value, boolean atBound, boolean flat) {}

    /** The data beside what a fitted model does when it is simulated freely. */
    public record Check(String model, @Nullable Band distinctProfiles, List<Block> curve, List<Response> responses) {
        /** Whether the data leave its bands three times as often as they should, and more than once. */
        public boolean fails() {
            return bands().filter(Band::outside).count()
                    > Math.max(1, 0.15 * (double) bands().filter(Band::judged).count());
        }

        /** Every band that it has. */
        public Stream<Band> bands() {
            return Stream.of(
                            Stream.ofNullable(distinctProfiles),
                            curve.stream().map(Block::error),
                            responses.stream().map(Response::share))
                    .flatMap(part -> part);
        }
    }

    /** What was observed, the model's mean, and the middle 95% of its simulated experiments. */
    public record Band(
            double observed, double predicted, @Nullable Interval interval) {
        /** Whether it has an interval to fall outside. */
        public boolean judged() {
            return interval != null;
        }

        public boolean outside() {
            return interval != null && (observed < interval.low() - 1e-9 || observed > interval.high() + 1e-9);
        }
    }

    /** One point of the learning curve. */
    public record Block(int lastTrial, Band error) {}

    /** The share of final answers to a pattern that chose a category. */
    public record Response(Stimulus stimulus, boolean trained, String category, Band share) {}
}
