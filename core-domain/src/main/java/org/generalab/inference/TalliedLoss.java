package org.generalab.inference;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.generalab.learning.ChoiceRule;
import org.generalab.learning.Cohort;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Decay;
import org.generalab.numeric.Elementary;
import org.generalab.numeric.Lanes;
import org.generalab.parameters.Values;

/**
 * An {@link AnswerLoss} for members that answer outright. One that gets r of a person's answers right and w wrong, and
 * guesses at g, gives them the probability
 *
 * <pre>(1 - λ + λ/K)^r (λ/K)^w (1/K)^g</pre>
 *
 * So members go through the trials once for each value of the model's own parameters, and there can be thousands.
 * It remembers their tallies, so only one thread may use it at a time.
 */
final class TalliedLoss extends AnswerLoss {
    /** A member's numbers of answers right, wrong and guessed. */
    private record Tally(int right, int wrong, int guessed) {}

    /** The tallies that occur, and the share of the members that has each. */
    private record Tallies(Tally[] kinds, double[] logShares) {}

    /** A candidate's values but for λ, with a set of folds. */
    private record Key(Map<String, Double> own, int folds) {}

    private final Map<Key, Tallies> known = new HashMap<>();

    TalliedLoss(Simulator simulator, Cohort members, Scored scored) {
        super(simulator, members, scored);
    }

    @Override
    public double[] losses(List<Values> candidates, int[] folds) {
        return IntStream.range(0, folds.length)
                .mapToDouble(c -> -logLikelihood(candidates.get(c), folds[c]))
                .toArray();
    }

    @Override
    AnswerLoss with(Cohort others) {
        return new TalliedLoss(simulator, others, scored);
    }

    @Override
    public Objective rough() {
        return this;
    }

    private double logLikelihood(Values candidate, int folds) {
        Map<String, Double> own = new HashMap<>();
        candidate.byName().forEach((name, value) -> own.put(name, value[0]));
        double lapse = Objects.requireNonNullElse(
                own.remove(ChoiceRule.LAPSE.name()), members.settings().number(ChoiceRule.LAPSE, 0));
        if (!known.containsKey(new Key(own, folds))) {
            tally(candidate, own, folds);
        }
        Tallies tallies = Objects.requireNonNull(known.get(new Key(own, folds)));
        double chance = 1.0 / simulator.design().categories().size();
        double right = Elementary.log(1 - lapse + lapse * chance);
        double wrong = Math.max(-Decay.LIMIT, Elementary.log(lapse * chance)); // the choice rule's floor
        double guessed = Elementary.log(chance);
        double[] logs = tallies.logShares().clone();
        for (int i = 0; i < logs.length; i++) {
            Tally kind = tallies.kinds()[i];
            logs[i] += kind.right() * right + kind.wrong() * wrong + kind.guessed() * guessed;
        }
        return logs.length == 0 ? Double.NEGATIVE_INFINITY : Elementary.logMeanExp(logs) + Elementary.log(logs.length);
    }

    /** Tallies these folds, and the other sets that a fit will ask about: all of them, and all but one. */
    private void tally(Values candidate, Map<String, Double> own, int folds) {
        Map<String, double[]> noLapse = new HashMap<>(candidate.byName());
        noLapse.put(ChoiceRule.LAPSE.name(), new double[] {0});
        Map<Integer, Map<Tally, Integer>> counts = new HashMap<>();
        IntStream.concat(
                        IntStream.of(folds, EVERY_FOLD),
                        IntStream.range(0, FOLDS).map(f -> EVERY_FOLD & ~(1 << f)))
                .forEach(set -> counts.put(set, new LinkedHashMap<>()));
        int size = members.size();
        for (int from = 0; from < size; from += Simulator.LANES) {
            count(
                    members.part(from, Math.min(Simulator.LANES, size - from)).trying(List.of(new Values(noLapse))),
                    counts);
        }
        counts.forEach((set, count) -> known.put(
                new Key(own, set),
                new Tallies(
                        count.keySet().toArray(Tally[]::new),
                        count.values().stream()
                                .mapToDouble(n -> Elementary.log((double) n / size))
                                .toArray())));
    }

    /** Adds a cohort's members to the counts for each set of folds. One that diverges is left out, and so explains nothing. */
    private void count(Cohort cohort, Map<Integer, Map<Tally, Integer>> counts) {
        int n = cohort.size();
        // Over answers whose probabilities are 1, 0 or c = 1/K, Σp = r + g c and Σp² = r + g c².
        double[][] sums = new double[FOLDS][n];
        double[][] squares = new double[FOLDS][n];
        int[] answers = new int[FOLDS];
        boolean[] diverged = simulator.run(cohort, List.of(scored.sequence()), scored.steps(), (i, probabilities) -> {
            int f = scored.folds()[i];
            double[] p = probabilities[scored.answers()[i]];
            Lanes.multiplyAdd(sums[f], sums[f], p, 1, n);
            Lanes.multiplyAdd(squares[f], squares[f], p, p, n);
            answers[f]++;
        });
        double chance = 1.0 / simulator.design().categories().size();
        counts.forEach((set, count) -> {
            for (int l = 0; l < n; l++) {
                double sum = 0;
                double square = 0;
                int all = 0;
                for (int f = 0; f < FOLDS; f++) {
                    int in = (set >> f) & 1;
                    sum += in * sums[f][l];
                    square += in * squares[f][l];
                    all += in * answers[f];
                }
                int guessed = (int) Math.round((sum - square) / (chance - chance * chance));
                int right = (int) Math.round(sum - guessed * chance);
                if (!diverged[l]) {
                    count.merge(new Tally(right, all - right - guessed, guessed), 1, Integer::sum);
                }
            }
        });
    }
}
