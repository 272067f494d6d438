package org.generalab.study.fit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.comparison.Interval;
import org.generalab.comparison.ResponseProfile;
import org.generalab.experiment.Sums;
import org.generalab.inference.Objective;
import org.generalab.inference.ParameterSpace;
import org.generalab.inference.Selection;
import org.generalab.numeric.Draws;
import org.generalab.study.Absent;
import org.generalab.study.Layout;
import org.jspecify.annotations.Nullable;

/** Scores and ranks fitted models. Each model has an entrant for each of the same conditions. */
final class Standings {
    /** Fits that are closer than this are equally perfect, and differ only by where the search stopped. */
    private static final double LEAST_MEAN_SQUARE = 1e-6;

    private final List<List<Entrant>> models;
    private final Terms terms;

    /** [model][person, or group]. */
    private final List<List<Entrant.Share>> shares;

    /** [person][model]: minus half the BIC. Empty for squared errors. */
    private final double[][] logEvidence;

    private final List<Fits.Person> people = new ArrayList<>();
    private final @Nullable Selection selection;

    Standings(List<List<Entrant>> models, Terms terms) {
        this.models = models;
        this.terms = terms;
        shares = models.stream()
                .map(own ->
                        own.stream().flatMap(entrant -> entrant.shares.stream()).toList())
                .toList();
        logEvidence = IntStream.range(
                        0,
                        terms.target().squaredError() || models.isEmpty()
                                ? 0
                                : shares.get(0).size())
                .mapToObj(i -> shares.stream()
                        .mapToDouble(own -> -own.get(i).loss() - own.get(i).bicPenalty() / 2)
                        .toArray())
                .toArray(double[][]::new);
        selection = logEvidence.length > 1 && models.size() > 1 ? Selection.of(logEvidence) : null;
        for (Entrant entrant : logEvidence.length == 0 ? List.<Entrant>of() : models.get(0)) {
            for (int i = 0; i < entrant.objectives.size(); i++) {
                people.add(person(entrant, i, logEvidence[people.size()]));
            }
        }
    }

    private Fits.Person person(Entrant any, int index, double[] logs) {
        int answers = any.objectives.get(index).observations();
        int best = Sums.largestAt(logs);
        double posterior = Selection.posterior(logs)[best];
        return new Fits.Person(
                any.sample.people().get(index).id(),
                answers,
                logs[best] <= guessing(answers, any.sample)
                        ? Fits.GUESSING
                        : posterior < Fits.DECISIVE ? Fits.UNDECIDED : name(best),
                posterior);
    }

    private static double guessing(int answers, Sample sample) {
        return -answers * StrictMath.log(sample.design().categories().size());
    }

    private String name(int model) {
        return models.get(model).get(0).chosen.name();
    }

    private double sum(int model, ToDoubleFunction<Entrant.Share> measure) {
        return Sums.of(shares.get(model).stream().mapToDouble(measure).toArray());
    }

    private int observations() {
        return models.stream()
                .limit(1)
                .flatMap(List::stream)
                .flatMap(entrant -> entrant.objectives.stream())
                .mapToInt(Objective::observations)
                .sum();
    }

    List<Fits.Score> scores() {
        return IntStream.range(0, models.size())
                .mapToObj(this::score)
                .sorted(Comparator.comparingDouble(Fits.Score::bic))
                .toList();
    }

    private Fits.Score score(int m) {
        boolean squared = terms.target().squaredError();
        double loss = sum(m, Entrant.Share::loss);
        double deviance = squared
                ? observations() * StrictMath.log(Math.max(LEAST_MEAN_SQUARE, loss / observations()))
                : 2 * loss;
        int best = IntStream.range(0, models.size())
                .boxed()
                .min(Comparator.comparingDouble(other -> sum(other, Entrant.Share::heldOut)))
                .orElseThrow();
        double[] gaps = IntStream.range(0, shares.get(m).size())
                .mapToDouble(i ->
                        shares.get(best).get(i).heldOut() - shares.get(m).get(i).heldOut())
                .toArray();
        return new Fits.Score(
                name(m),
                shares.get(m).get(0).space().dimensions(),
                Sums.defined(Sums.of(models.get(m).stream()
                        .mapToDouble(Entrant::logLikelihood)
                        .toArray())),
                squared ? null : Sums.defined(sum(m, Entrant.Share::gain)),
                squared ? loss : null,
                squared ? Math.sqrt(loss / observations()) : null,
                deviance + sum(m, Entrant.Share::aicPenalty),
                deviance + sum(m, Entrant.Share::bicPenalty),
                Sums.defined((squared ? 1 : -1) * sum(m, Entrant.Share::heldOut)),
                squared ? null : Sums.defined(Sums.of(gaps)),
                squared || m == best ? null : bootstrap(gaps),
                squared
                        ? null
                        : (int) people.stream()
                                .filter(person -> person.best().equals(name(m)))
                                .count(),
                selection == null ? null : selection.frequencies()[m],
                selection == null ? null : selection.exceedance()[m],
                selection == null ? null : selection.protectedExceedance(m),
                flags(m),
                models.get(m).get(0).method());
    }

    private @Nullable Interval bootstrap(double[] gaps) {
        Draws draws = terms.seed().child("bootstrap").draws();
        return gaps.length < 2
                ? null
                : Interval.percentile(DoubleStream.generate(
                                () -> Sums.of(gaps.length, unused -> gaps[draws.below(gaps.length)]))
                        .limit(ResponseProfile.RESAMPLES)
                        .toArray());
    }

    /** One share of each separate fit. */
    private List<Entrant.Share> fits(int model) {
        return switch (terms.per()) {
            case PERSON -> shares.get(model);
            case GROUP ->
                models.get(model).stream().map(entrant -> entrant.shares.get(0)).toList();
            case EXPERIMENT -> shares.get(model).subList(0, 1);
        };
    }

    private Fits.Flags flags(int model) {
        List<Entrant.Share> fits = fits(model);
        ToIntFunction<Predicate<Entrant.Share>> count =
                test -> (int) fits.stream().filter(test).count();
        return new Fits.Flags(
                fits.size(),
                count.applyAsInt(fit -> fit.space().coordinates(fit.fitted().point()).stream()
                        .anyMatch(ParameterSpace.Coordinate::atBound)),
                count.applyAsInt(fit -> !fit.fitted().flat().isEmpty()),
                count.applyAsInt(fit -> fit.fitted().neverLearns()),
                count.applyAsInt(fit -> !fit.fitted().agreed()),
                count.applyAsInt(fit -> fit.space().dimensions() >= fit.pooled()),
                count.applyAsInt(fit -> fit.fitted().rough()));
    }

    /** For the standings of one condition. */
    Fits.Group group(Sample sample, List<Absent> absent, List<Fits.Check> checks) {
        List<Fits.PersonFit> personFits = new ArrayList<>();
        for (int i = 0; i < people.size(); i++) {
            double[] posterior = Selection.posterior(logEvidence[i]);
            for (int m = 0; m < posterior.length; m++) {
                Entrant.Share share = shares.get(m).get(i);
                personFits.add(new Fits.PersonFit(
                        people.get(i).id(),
                        name(m),
                        -share.loss(),
                        2 * share.loss() + share.aicPenalty(),
                        2 * share.loss() + share.bicPenalty(),
                        Sums.defined(-share.heldOut()),
                        posterior[m],
                        share.fitted().neverLearns()));
            }
        }
        return new Fits.Group(
                sample.name(),
                sample.condition() == null ? null : sample.people().size(),
                observations(),
                terms.target().squaredError() ? null : guessing(observations(), sample),
                selection == null ? null : selection.omnibusRisk(),
                scores(),
                absent,
                sample.skipped(),
                Layout.of(sample.design()),
                people,
                personFits,
                IntStream.range(0, models.size())
                        .boxed()
                        .flatMap(this::estimates)
                        .toList(),
                checks);
    }

    private Stream<Fits.Estimate> estimates(int model) {
        List<Entrant.Share> fits = fits(model);
        return IntStream.range(0, fits.size())
                .boxed()
                .flatMap(i -> fits
                        .get(i)
                        .space()
                        .coordinates(fits.get(i).fitted().point())
                        .stream()
                        .map(at -> new Fits.Estimate(
                                name(model),
                                terms.per() == Fit.Per.PERSON ? people.get(i).id() : null,
                                at.name(),
                                at.value(),
                                at.atBound(),
                                fits.get(i)
                                        .fitted()
                                        .flat()
                                        .contains(at.parameter().name()))));
    }
}
