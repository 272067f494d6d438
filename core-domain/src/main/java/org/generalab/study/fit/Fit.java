package org.generalab.study.fit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.generalab.comparison.Criterion;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Phase;
import org.generalab.experiment.Text;
import org.generalab.experiment.Trial;
import org.generalab.inference.Objective;
import org.generalab.learning.ChosenModel;
import org.generalab.study.Absent;
import org.generalab.study.Input;
import org.generalab.study.Lab;
import org.generalab.study.Workers;
import org.jspecify.annotations.Nullable;

/** Fits models to people, to their learning curves or to group means, and ranks them. */
public final class Fit {
    public static final List<String> USUAL_MODELS = List.of("network", "alcove", "gcm", "prototype", "rule");
    public static final int USUAL_LEARNERS = 1024;
    public static final int MOST_LEARNERS = 10_000;

    /** The simulated experiments behind a predictive band. */
    public static final int CHECK_EXPERIMENTS = 200;

    /** What is fitted. */
    public enum Target {
        /** Every answer, by likelihood. */
        TRIALS,
        /** The answers on test trials, by likelihood. */
        TEST,
        /** Error rates block by block, by squared error. */
        CURVES,
        /** The shares of answers to each pattern in the final test, by squared error. */
        MEANS;

        public boolean squaredError() {
            return this == CURVES || this == MEANS;
        }

        /** Whether a likelihood counts this trial's answer. */
        public boolean scores(Trial trial) {
            return trial.response() != null && scores(trial.phase());
        }

        /** Whether it counts any answer in this phase. */
        public boolean scores(Phase phase) {
            return phase == Phase.TEST || (this == TRIALS && phase == Phase.TRAIN);
        }
    }

    /** Who shares one set of parameters. */
    public enum Per {
        PERSON,
        /** Everyone in a condition. */
        GROUP,
        /** Everyone in every condition. */
        EXPERIMENT
    }

    /** What a held-out score predicts. */
    public enum Holdout {
        /** New patterns with all their repeats, a quarter at a time. */
        PATTERNS,
        /** New people, a quarter at a time. */
        PEOPLE,
        /** Untrained patterns, from the answers to trained ones. */
        TRANSFER,
        NONE;

        /** The sets of folds that are held out in turn. */
        List<Integer> sets() {
            return this == NONE
                    ? List.of()
                    : this == TRANSFER
                            ? List.of(1 << 1)
                            : IntStream.range(0, Objective.FOLDS)
                                    .mapToObj(fold -> 1 << fold)
                                    .toList();
        }
    }

    /**
     * What to fit, and how. Whatever is null is chosen to suit the data.
     *
     * @param models as {@code NAME[:key=value,...]}; none means {@link #USUAL_MODELS}
     * @param learners the members that stand for a model whose learners differ by chance
     * @param epochs how long models train for group means, which hold no trials
     * @param block trials to a point of a learning curve
     */
    public record Request(
            List<String> models,
            @Nullable Target target,
            @Nullable Per per,
            @Nullable Holdout holdout,
            int learners,
            @Nullable Integer epochs,
            @Nullable Criterion criterion,
            @Nullable Integer block,
            long seed) {
        public Request {
            checkLearners(learners);
            if ((block != null && block < 1) || (epochs != null && epochs < 1)) {
                throw new BadInput("--block and --epochs must be at least 1.");
            }
        }

        /** These models, with every other setting at its default. */
        public static Request of(String... models) {
            return new Request(List.of(models), null, null, null, USUAL_LEARNERS, null, null, null, 1);
        }
    }

    private final Lab lab;

    public Fit(Lab lab) {
        this.lab = lab;
    }

    /** Refuses a number of members that a fit cannot take. */
    public static void checkLearners(int learners) {
        if (learners < 1 || learners > MOST_LEARNERS) {
            throw new BadInput("--learners must be from 1 to " + Text.fixed(MOST_LEARNERS, 0) + " here.");
        }
    }

    public Fits run(Input input, Request request) {
        Terms terms = Terms.of(input, request);
        List<ChosenModel> models = lab.choose(request.models().isEmpty() ? USUAL_MODELS : request.models());
        List<Sample> samples = Sample.of(input, request, terms);
        List<Entrant> entrants = new ArrayList<>();
        Map<String, List<Absent>> absent = new HashMap<>();
        for (Sample sample : samples) {
            List<Absent> own = new ArrayList<>();
            Folds folds = Folds.of(sample, samples, terms);
            models.forEach(chosen -> chosen.objection(sample.design())
                    .ifPresentOrElse(
                            reason -> own.add(new Absent(chosen.name(), reason)),
                            () -> entrants.add(new Entrant(sample, folds, chosen, terms))));
            absent.put(sample.name(), own);
        }
        if (entrants.isEmpty()) {
            models.get(0).checkedFor(samples.get(0).design());
        }
        List<Sharing> units = Sharing.of(entrants, terms);
        boolean small =
                units.stream().allMatch(unit -> unit.parts().size() == 1); // otherwise threads share out a unit's terms
        List<Fitter.Fitted> fitted = (small ? lab : lab.serial())
                .keep(
                        "Fitting",
                        units,
                        Fitter.Fitted.class,
                        unit -> unit.fit(terms, small ? Workers.SERIAL : lab.workers()));
        IntStream.range(0, units.size()).forEach(u -> units.get(u).credit(fitted.get(u), terms));
        List<Entrant> finite = entrants.stream().filter(Entrant::finite).toList();
        entrants.stream()
                .filter(entrant -> !entrant.finite())
                .forEach(entrant -> requireNonNull(absent.get(entrant.sample.name()))
                        .add(new Absent(
                                entrant.chosen.name(), "its learners diverged at every value that was tried.")));
        List<Fits.Check> checks = lab.map("Checking predictions", finite, Entrant::check);
        List<Fits.Group> groups = samples.stream()
                .map(sample -> {
                    List<Integer> own = IntStream.range(0, finite.size())
                            .filter(e -> finite.get(e).sample.name().equals(sample.name()))
                            .boxed()
                            .toList();
                    return new Standings(
                                    own.stream()
                                            .map(e -> List.of(finite.get(e)))
                                            .toList(),
                                    terms)
                            .group(
                                    sample,
                                    requireNonNull(absent.get(sample.name())),
                                    own.stream().map(checks::get).toList());
                })
                .toList();
        List<List<Entrant>> everywhere = models.stream()
                .map(chosen -> finite.stream()
                        .filter(entrant -> entrant.chosen.equals(chosen))
                        .toList())
                .filter(own -> samples.size() > 1 && own.size() == samples.size())
                .toList();
        return new Fits(
                input.data() instanceof Dataset data && data.simulated(),
                terms.target(),
                terms.per(),
                terms.holdout(),
                terms.learners(),
                new Standings(everywhere, terms).scores(),
                groups);
    }
}
