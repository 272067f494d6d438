package org.generalab.study.compare;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.generalab.comparison.Course;
import org.generalab.comparison.Overlap;
import org.generalab.comparison.ResponseProfile;
import org.generalab.experiment.Sums;
import org.generalab.inference.Evidence;
import org.generalab.inference.Likelihood;
import org.generalab.study.compare.Comparison.Baselines;
import org.generalab.study.compare.Comparison.Basis;
import org.generalab.study.compare.Comparison.Score;
import org.generalab.study.compare.Comparison.Verdict;
import org.jspecify.annotations.Nullable;

/** Scores and ranks one condition's models on a sample of its people. */
final class Ranker {
    /** A gap of fewer Monte Carlo errors is a tie. */
    private static final double ERRORS_IN_A_TIE = 2;

    /** The least gap, in nats, that a verdict rests on: odds of 20 to 1. */
    private static final double TELLING = 3;

    private static final double ROUNDING = 1e-6;

    private final Observed observed;
    private final List<Contender.Entry> entries;

    Ranker(Observed observed, List<Contender.Entry> entries) {
        this.observed = observed;
        this.entries = entries;
    }

    Comparison.Ranking rank(Observed.Sample sample, Map<Likelihood.Scope, Baselines> byScope) {
        Baselines baselines = byScope.get(Likelihood.Scope.ALL);
        Baselines onTransfer = byScope.get(Likelihood.Scope.UNTRAINED);
        List<Estimate> estimates = entries.stream()
                .map(entry -> baselines == null
                        ? Estimate.NONE
                        : Estimate.of(entry, entry.evidence().all(), sample.tested()))
                .toList();
        List<Estimate> transfers = entries.stream()
                .map(entry -> onTransfer == null
                        ? Estimate.NONE
                        : Estimate.of(entry, entry.evidence().untrained(), sample.tested()))
                .toList();
        Estimate best = estimates.stream()
                .filter(estimate -> Double.isFinite(estimate.log()))
                .max(Comparator.comparingDouble(Estimate::log))
                .orElse(Estimate.NONE);
        List<String> winners = Arrays.stream(sample.tested())
                .mapToObj(this::bestFor)
                .flatMap(List::stream)
                .toList();
        List<Score> scores = IntStream.range(0, entries.size())
                .mapToObj(m -> score(entries.get(m), sample, estimates.get(m), transfers.get(m), best, winners))
                .toList();
        Basis basis = Arrays.stream(Basis.values())
                .filter(candidate -> scores.stream().anyMatch(score -> loss(score, candidate) != null))
                .findFirst()
                .orElse(Basis.NONE);
        List<Score> ranked = scores.stream()
                .sorted(Comparator.comparingDouble(
                        score -> Objects.requireNonNullElse(loss(score, basis), Double.POSITIVE_INFINITY)))
                .toList();
        Verdict verdict = ranked.isEmpty()
                ? Verdict.UNDETERMINED
                : verdict(transfers.get(scores.indexOf(ranked.get(0))), onTransfer);
        return new Comparison.Ranking(sample.size(), basis, verdict, ranked, baselines, onTransfer);
    }

    /** The models with the highest evidence for one tested person, if that beats guessing. */
    List<String> bestFor(int person) {
        double[] logs = entries.stream()
                .mapToDouble(entry -> entry.evidence().all().log(person))
                .toArray();
        double highest = Arrays.stream(logs).filter(Double::isFinite).max().orElse(Double.NEGATIVE_INFINITY);
        boolean beatsGuessing = highest
                > requireNonNull(observed.individuals()).likelihood().guessing(Likelihood.Scope.ALL, person) + ROUNDING;
        return IntStream.range(0, logs.length)
                .filter(m -> beatsGuessing && logs[m] >= highest - ROUNDING)
                .mapToObj(m -> entries.get(m).population().model())
                .toList();
    }

    /** A log evidence and its Monte Carlo error; NaN where unknown. */
    private record Estimate(double log, double error) {
        static final Estimate NONE = new Estimate(Double.NaN, Double.NaN);

        static Estimate of(Contender.Entry entry, Evidence evidence, int[] people) {
            return new Estimate(evidence.log(people), entry.population().exact() ? 0 : evidence.error(people));
        }

        boolean above(Estimate other, double leastGap) {
            double noise =
                    StrictMath.hypot(Double.isNaN(error) ? 0 : error, Double.isNaN(other.error) ? 0 : other.error);
            return log - other.log > Math.max(leastGap, ERRORS_IN_A_TIE * noise);
        }
    }

    private static Verdict verdict(Estimate best, @Nullable Baselines baselines) {
        if (baselines == null || Double.isNaN(best.log())) {
            return Verdict.UNDETERMINED;
        }
        if (!best.above(new Estimate(baselines.guessing(), 0), TELLING)) {
            return Verdict.NO_BETTER_THAN_GUESSING;
        }
        if (baselines.otherPeople() == null) {
            return Verdict.BETTER_THAN_GUESSING;
        }
        return new Estimate(baselines.otherPeople(), 0).above(best, TELLING)
                ? Verdict.WORSE_THAN_OTHER_PEOPLE
                : Verdict.AS_GOOD_AS_OTHER_PEOPLE;
    }

    private static @Nullable Double loss(Score score, Basis basis) {
        return switch (basis) {
            case LOG_EVIDENCE -> score.logEvidence() == null ? null : -score.logEvidence();
            case RMSE -> score.rmse();
            case CURVE_RMSE -> score.curveRmse();
            case NONE -> null;
        };
    }

    private Score score(
            Contender.Entry entry,
            Observed.Sample sample,
            Estimate estimate,
            Estimate transfer,
            Estimate best,
            List<String> winners) {
        String name = entry.population().model();
        ResponseProfile.Match match = sample.responses() == null
                ? ResponseProfile.Match.NONE
                : sample.responses().match(entry.responses());
        // A profile with no decided cell would match any model.
        int[] profiled = Arrays.stream(sample.tested())
                .filter(i -> entry.nearest().length > 0
                        && observed.profiles().get(i).undecided()
                                < observed.profiles().get(i).size())
                .toArray();
        double[] nearest =
                Arrays.stream(profiled).mapToDouble(i -> entry.nearest()[i]).toArray();
        Overlap overlap = nearest.length == 0
                ? null
                : Overlap.of(
                        Arrays.stream(profiled)
                                .mapToObj(observed.profiles()::get)
                                .toList(),
                        entry.profiles());
        boolean scored = Double.isFinite(estimate.log());
        return new Score(
                name,
                Sums.defined(estimate.log()),
                scored ? Sums.defined(estimate.error()) : null,
                scored && !best.above(estimate, ROUNDING),
                Sums.defined(transfer.log()),
                scored ? Collections.frequency(winners, name) : null,
                match.rmse(),
                match.rmseInterval(),
                match.transferRmse(),
                match.correlation(),
                match.correlationInterval(),
                Sums.defined(Sums.mean(nearest)),
                overlap == null ? null : overlap.gDistance(),
                overlap,
                Sums.defined(Course.rmse(sample.curve(), entry.population().curve())));
    }
}
