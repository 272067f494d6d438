package org.generalab.study.simulate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;
import org.generalab.inference.Information;
import org.generalab.inference.Protocol;
import org.generalab.inference.TrainingSets;
import org.generalab.learning.ChosenModel;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.study.Input;
import org.generalab.study.Lab;
import org.generalab.study.Layout;
import org.generalab.study.fit.Fit;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the training set and test patterns that best tell some models apart. Sets are screened on few learners,
 * the finalists compared on many, and the winner judged on others again, so that luck in the search flatters nothing.
 */
public final class Plan {
    public static final int USUAL_CANDIDATES = 200;
    public static final int USUAL_PATTERNS = 8;
    public static final int SIMULATED = Forecast.SIMULATED;
    public static final int MOST_PARTICIPANTS = Forecast.MOST_PARTICIPANTS;
    public static final int SCREENING_LEARNERS = 256;

    /** The first round is random sets; the others are neighbours of the best so far. */
    private static final int ROUNDS = 5;

    private static final int FINALISTS = 8;
    private static final int TRIES_FOR_A_NEW_SET = 50;

    /**
     * What to plan.
     *
     * @param models two or more, as {@code NAME[:key=value,...]}
     * @param patterns the transfer patterns that the experiment has room for; null for the usual number
     * @param candidates the most training sets to try; 0 keeps the given one
     */
    public record Request(
            List<String> models,
            Experiment experiment,
            @Nullable Integer patterns,
            int candidates,
            int learners,
            long seed) {
        public Request {
            Fit.checkLearners(learners);
            if (candidates < 0 || candidates > 100_000 || (patterns != null && patterns < 1)) {
                throw new BadInput("--candidates must be from 0 to 100,000, and --patterns at least 1.");
            }
        }
    }

    /** A training set's best test patterns, and the information in its whole test; none if a model cannot take it. */
    record Score(List<Integer> patterns, double bits) {}

    private record Scored(Design design, Score score) {}

    private static final Comparator<Scored> BEST_FIRST =
            Comparator.comparingDouble(scored -> -scored.score().bits());

    private final Lab lab;

    public Plan(Lab lab) {
        this.lab = lab;
    }

    public Proposal run(Input input, Request request) {
        Design given = input.design();
        Experiment experiment = request.experiment().shuffledLike(input);
        List<ChosenModel> models = lab.choose(request.models());
        if (models.size() < 2) {
            throw new BadInput("plan tells models apart, so it needs at least two different ones, each with --model.");
        }
        TrainingSets sets = new TrainingSets(given);
        Design own = given.withPatterns(sets.with(given.training()).transfer().stream());
        models.forEach(model -> model.checkedFor(own));
        if (experiment.shuffled(own).tests() < 1) {
            throw new BadInput("plan needs --tests of at least 1.");
        }
        Search search = new Search(models, request, experiment, patterns(own, request), new Seed(request.seed()));
        List<Scored> screened = search.screen(sets, own);
        List<Scored> finalists = search.score(
                "Comparing the best sets",
                Stream.concat(Stream.of(own), screened.stream().limit(FINALISTS).map(Scored::design))
                        .toList(),
                request.learners());
        Scored first = finalists.get(0);
        if (first.score().bits() < 0) {
            throw new BadInput("A model's learners all diverge on this design. Lower its rate.");
        }
        Scored best = finalists.stream().min(BEST_FIRST).orElseThrow();
        boolean keeps = best.score().bits() <= first.score().bits();
        Proposal.Appraisal present = search.appraise(first);
        Proposal.Appraisal proposed = keeps ? present : search.appraise(best);
        Protocol protocol = experiment.shuffled(best.design());
        return new Proposal(
                true,
                models.stream().map(ChosenModel::name).toList(),
                StrictMath.log(models.size()) / StrictMath.log(2),
                screened.size() + 1,
                keeps,
                present,
                proposed,
                finalists.stream()
                        .filter(scored -> scored.score().bits() >= 0)
                        .sorted(BEST_FIRST)
                        .map(scored -> new Proposal.Finalist(
                                Layout.of(scored.design()).describeTraining(),
                                scored.score().bits(),
                                scored.design().equals(own)))
                        .toList(),
                request.learners(),
                protocol.describe(),
                models.stream()
                        .map(model -> model.name() + ": "
                                + model.model().method(best.design(), protocol.training(), model.settings()))
                        .toList());
    }

    private static int patterns(Design design, Request request) {
        int most = (int) (StrictMath.log(Information.MOST_PROFILES)
                        / StrictMath.log(design.categories().size())
                + 1e-9);
        Integer asked = request.patterns();
        if (asked != null && asked > most) {
            throw new BadInput("With " + design.categories().size() + " categories, --patterns may be at most " + most
                    + ", because every profile over them is visited.");
        }
        return asked != null ? asked : Math.max(1, most * USUAL_PATTERNS / 14); // about 256 profiles
    }

    private final class Search {
        final List<ChosenModel> models;
        final Request request;
        final Experiment experiment;
        final int patterns;
        final Seed seed;

        Search(List<ChosenModel> models, Request request, Experiment experiment, int patterns, Seed seed) {
            this.models = models;
            this.request = request;
            this.experiment = experiment;
            this.patterns = patterns;
            this.seed = seed;
        }

        /** Other training sets, best first. */
        List<Scored> screen(TrainingSets sets, Design own) {
            sets.isNew(own.training());
            Draws draws = seed.child("sets").draws();
            List<Scored> scored = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                int wanted = request.candidates() * (round + 2) / (ROUNDS + 1) - scored.size();
                List<Design> fresh = Stream.generate(() -> scored.isEmpty() || draws.below(8) == 0
                                ? sets.random(draws)
                                : sets.neighbour(
                                        scored.get(draws.below(Math.min(FINALISTS, scored.size())))
                                                .design()
                                                .training(),
                                        draws))
                        .limit((long) TRIES_FOR_A_NEW_SET * wanted)
                        .filter(sets::isNew)
                        .limit(wanted)
                        .map(sets::with)
                        .toList();
                scored.addAll(score(
                        "Screening training sets, round " + (round + 1),
                        fresh,
                        Math.min(request.learners(), SCREENING_LEARNERS)));
                scored.sort(BEST_FIRST);
            }
            return scored;
        }

        /** Every design gets the same random numbers. */
        List<Scored> score(String stage, List<Design> designs, int learners) {
            List<Score> scores = lab.keep(
                    stage,
                    designs,
                    Score.class,
                    design -> Forecast.of(models, experiment.shuffled(design), learners, seed.child(learners))
                            .map(forecast -> {
                                List<Integer> best = forecast.best(patterns);
                                return new Score(best, forecast.bits(best, Math.min(learners, SIMULATED)));
                            })
                            .orElse(new Score(List.of(), -1)));
            return IntStream.range(0, designs.size())
                    .mapToObj(d -> new Scored(designs.get(d), scores.get(d)))
                    .toList();
        }

        Proposal.Appraisal appraise(Scored scored) {
            return Forecast.of(
                            models, experiment.shuffled(scored.design()), request.learners(), seed.child("appraisal"))
                    .orElseThrow(() -> new BadInput(
                            "A model's learners all diverge on this design. Lower its rate, or use more --learners."))
                    .appraise(scored.score().patterns(), lab);
        }
    }
}
