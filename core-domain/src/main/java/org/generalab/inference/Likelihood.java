package org.generalab.inference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.generalab.experiment.Design;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Sums;
import org.generalab.learning.ChoiceRule;
import org.generalab.learning.Cohort;
import org.generalab.learning.Population;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Settings;

/**
 * The probability of each person's test answers under a population with members z of weight π(z):
 *
 * <pre>Σ_z π(z) ∫ Π_t [(1 - λ) p_z(y_t | x_t) + λ / K] dλ</pre>
 *
 * The lapse rate λ is uniform on [0, 1]. Members are never averaged first, since a mean profile can describe nobody.
 * The integrand is a polynomial in λ whose peak is about 1/√T wide, so Gauss-Legendre needs about 2√T nodes.
 */
public final class Likelihood {
    /** The most people that others are predicted from, which is as many as a model usually has members. */
    public static final int MOST_OTHERS = 2000;

    private static final int LANES = 256;

    /** People who share one table of products. */
    private static final int TILE = 1024;

    private static final double LN2 = StrictMath.log(2);

    private static final GaussIntegrator NO_FURTHER_LAPSE = new GaussIntegrator(new double[] {0}, new double[] {1});

    /** Which answers count. Each scope takes in the one before. */
    public enum Scope {
        UNTRAINED,
        ALL
    }

    private final int categories;
    private final int people;
    private final List<LapseIntegral.Tile> tiles = new ArrayList<>();

    /** [scope][person]. */
    private final int[][] trials;

    /** The stimuli that anybody answered, as indices into the design's. A cell's row is an index into these. */
    private final int[] answered;

    private final GaussIntegrator lapse;

    /** The likelihood of these people's final tests. A missed answer adds no term. */
    public Likelihood(Design design, List<Participant> participants) {
        categories = design.categories().size();
        people = participants.size();
        Map<Integer, Integer> rows = new LinkedHashMap<>();
        List<int[][]> cells = Stream.of(false, true)
                .map(trained -> participants.stream()
                        .map(person -> person.finalTest().stream()
                                .filter(trial -> trial.response() != null
                                        && (design.categoryOf(trial.stimulus()) >= 0) == trained)
                                .mapToInt(trial ->
                                        rows.computeIfAbsent(design.indexOf(trial.stimulus()), unused -> rows.size())
                                                        * categories
                                                + design.categories().indexOf(trial.response()))
                                .toArray())
                        .toArray(int[][]::new))
                .toList();
        answered = rows.keySet().stream().mapToInt(row -> row).toArray();
        trials = new int[2][people];
        Arrays.setAll(trials[0], person -> cells.get(0)[person].length);
        Arrays.setAll(trials[1], person -> trials[0][person] + cells.get(1)[person].length);
        for (int first = 0; first < people; first += TILE) {
            int from = first;
            int to = Math.min(people, first + TILE);
            tiles.add(new LapseIntegral.Tile(
                    from,
                    to - from,
                    cells.stream()
                            .map(own -> AnswerGroup.of(Arrays.copyOfRange(own, from, to), categories))
                            .toList()));
        }
        int longest = Arrays.stream(trials[1]).max().orElse(0);
        lapse = new GaussIntegratorFactory()
                .legendre(Math.min(longest / 2 + 1, 4 + (int) (2 * Math.sqrt(longest))), 0, 1);
    }

    /** A person's answered test trials. */
    public int trials(Scope scope, int person) {
        return trials[scope.ordinal()][person];
    }

    /** The log probability of a person's answers if they guessed. */
    public double guessing(Scope scope, int person) {
        return -trials(scope, person) * StrictMath.log(categories);
    }

    /** The evidence from one cohort's members. A lapse rate in its settings takes the place of the integral. */
    public Evidence.ByScope of(Population population, Cohort cohort, boolean graded) {
        return of(population, cohort, graded, person -> -1);
    }

    /**
     * The log evidence for two or more people, summed by scope, when each is predicted from the others' profiles over the
     * design's stimuli. In a large sample the others are evenly spaced through the list.
     */
    public double[] fromOthers(IntFunction<Profile> profile, Design design) {
        int stride = (people + MOST_OTHERS - 1) / MOST_OTHERS;
        List<Profile> others = IntStream.iterate(0, person -> person < people, person -> person + stride)
                .mapToObj(profile)
                .toList();
        double[] equal = DoubleStream.generate(() -> 1).limit(others.size()).toArray();
        Evidence.ByScope evidence = of(
                Population.of(others, equal, design),
                new Cohort(Settings.NONE, new Seed(0), 0, others.size()),
                false,
                person -> person % stride == 0 ? person / stride : -1);
        double forOwnWeight = others.size() * StrictMath.log(others.size() / (others.size() - 1.0));
        return Arrays.stream(Scope.values())
                .mapToDouble(scope -> Sums.of(people, evidence.in(scope)::log) + forOwnWeight)
                .toArray();
    }

    private Evidence.ByScope of(Population population, Cohort cohort, boolean graded, IntUnaryOperator leftOut) {
        Evidence.ByScope evidence = new Evidence.ByScope(people);
        if (people == 0) {
            return evidence;
        }
        LapseIntegral block = new LapseIntegral(
                tiles,
                answered.length,
                categories,
                Math.min(LANES, population.size()),
                cohort.settings().has(ChoiceRule.LAPSE) ? NO_FURTHER_LAPSE : lapse);
        for (int start = 0; start < population.size(); start += LANES) {
            int first = start;
            int n = Math.min(LANES, population.size() - start);
            block.read(population, answered, start, n, new ChoiceRule(cohort.part(start, n), graded, categories));
            double[] weights = Arrays.copyOfRange(population.weights(), start, start + n);
            for (LapseIntegral.Tile tile : tiles) {
                block.integrate(tile, person -> leftOut.applyAsInt(person) - first);
                for (Scope scope : Scope.values()) {
                    for (int i = 0; i < tile.size(); i++) {
                        evidence.in(scope)
                                .add(
                                        tile.first() + i,
                                        block.integrals[scope.ordinal()][i],
                                        weights,
                                        cohort.first() + start,
                                        block.exponents[scope.ordinal()][i] * LN2 + guessing(scope, tile.first() + i));
                    }
                }
            }
            Arrays.stream(Scope.values())
                    .forEach(scope -> evidence.in(scope).addWeights(weights, cohort.first() + first));
        }
        return evidence;
    }
}
