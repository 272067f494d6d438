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
import org.generalab.learning.Settings;
import org.generalab.numeric.Lanes;
import org.generalab.numeric.Rows;
import org.generalab.numeric.Seed;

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

    /** The most rows in one product. */
    private static final int TERMS = 128;

    private static final double LN2 = StrictMath.log(2);

    private static final GaussIntegrator NO_FURTHER_LAPSE = new GaussIntegrator(new double[] {0}, new double[] {1});

    /** Which answers count. Each scope takes in the one before. */
    public enum Scope {
        UNTRAINED,
        ALL
    }

    /** Some people, with the groups of answers that each scope adds. */
    private record Tile(int first, int size, List<List<AnswerGroup>> groups) {}

    private final int categories;
    private final int people;
    private final List<Tile> tiles = new ArrayList<>();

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
            tiles.add(new Tile(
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
        Block block = new Block(
                Math.min(LANES, population.size()), cohort.settings().has(ChoiceRule.LAPSE) ? NO_FURTHER_LAPSE : lapse);
        for (int start = 0; start < population.size(); start += LANES) {
            int first = start;
            int n = Math.min(LANES, population.size() - start);
            block.read(population, start, n, new ChoiceRule(cohort.part(start, n), graded, categories));
            double[] weights = Arrays.copyOfRange(population.weights(), start, start + n);
            for (Tile tile : tiles) {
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

    /** Scratch space for one block of members. Probabilities are kept as ratios to guessing, which need no logarithms. */
    private final class Block {
        final GaussIntegrator lapse;
        final double[][] ratios;
        final double[][] factors;

        /** The product of each way of each group, in order, and the rows that one person multiplies. */
        final double[][] table;

        final double[][] terms;

        /** [scope][person in the tile]: the integral over λ, member by member, is integrals × 2^exponent. */
        final double[][][] integrals;

        final int[][] exponents;
        final double[] product;
        final double[] ones;

        /** Answers between rescalings, so that K to this power cannot overflow. */
        final int segment = (int) Math.min(256, 650 / StrictMath.log(categories));

        int n;

        Block(int lanes, GaussIntegrator lapse) {
            this.lapse = lapse;
            int cells = answered.length * categories;
            int ways = tiles.stream()
                    .mapToInt(tile -> tile.groups().stream()
                            .flatMap(List::stream)
                            .mapToInt(group -> group.ways().length)
                            .sum())
                    .max()
                    .orElseThrow();
            int size = tiles.get(0).size();
            Rows rows = new Rows(2 * cells + ways + 2 * size + 2, lanes);
            ratios = rows.take(cells);
            factors = rows.take(cells);
            table = rows.take(ways);
            terms = new double[TERMS][];
            integrals = rows.take(2, size);
            exponents = new int[2][size];
            product = rows.take();
            ones = rows.filled(1);
        }

        void read(Population population, int start, int members, ChoiceRule rule) {
            n = members;
            for (int s = 0; s < answered.length; s++) {
                double[][] probabilities = rule.apply(population, answered[s], start);
                for (int k = 0; k < categories; k++) {
                    System.arraycopy(probabilities[k], 0, ratios[s * categories + k], 0, n);
                    Lanes.scale(ratios[s * categories + k], categories, n);
                }
            }
        }

        /** A person may leave out one lane. */
        void integrate(Tile tile, IntUnaryOperator leftOut) {
            Arrays.stream(integrals).flatMap(Arrays::stream).forEach(row -> Arrays.fill(row, 0));
            Arrays.stream(exponents).forEach(row -> Arrays.fill(row, 0));
            for (int node = 0; node < lapse.getNumberOfPoints(); node++) {
                tabulate(tile, lapse.getPoint(node));
                for (int i = 0; i < tile.size(); i++) {
                    addNode(tile, i, lapse.getWeight(node), leftOut.applyAsInt(tile.first() + i));
                }
            }
        }

        private void tabulate(Tile tile, double lapseRate) {
            for (int cell = 0; cell < factors.length; cell++) {
                blend(factors[cell], ratios[cell], lapseRate, n);
            }
            int row = 0;
            for (List<AnswerGroup> groups : tile.groups()) {
                for (AnswerGroup group : groups) {
                    for (int[] way : group.ways()) {
                        for (int t = 0; t < way.length; t++) {
                            terms[t] = factors[way[t]];
                        }
                        multiplyOut(table[row++], ones, way.length);
                    }
                }
            }
        }

        private void addNode(Tile tile, int person, double weight, int leftOut) {
            double[] soFar = ones;
            int exponent = 0;
            int row = 0;
            int answers = 0;
            for (int scope = 0; scope < integrals.length; scope++) {
                int count = 0;
                for (AnswerGroup group : tile.groups().get(scope)) {
                    int way = group.wayOf()[person];
                    answers += group.ways()[way].length;
                    if (answers > segment || count == terms.length) {
                        soFar = multiplyOut(product, soFar, count, leftOut);
                        int shift = Math.getExponent(largest(product, n));
                        Lanes.scale(product, Math.scalb(1.0, -shift), n);
                        exponent += shift;
                        answers = group.ways()[way].length;
                        count = 0;
                    }
                    terms[count++] = table[row + way];
                    row += group.ways().length;
                }
                soFar = multiplyOut(product, soFar, count, leftOut);
                double[] integral = integrals[scope][person];
                int old = exponents[scope][person];
                if (exponent > old) {
                    Lanes.scale(integral, Math.scalb(1.0, old - exponent), n);
                    exponents[scope][person] = exponent;
                }
                Lanes.multiplyAdd(integral, integral, product, Math.scalb(weight, Math.min(0, exponent - old)), n);
            }
        }

        private double[] multiplyOut(double[] out, double[] base, int count, int leftOut) {
            multiplyOut(out, base, count);
            if (leftOut >= 0 && leftOut < n) {
                out[leftOut] = 0;
            }
            return out;
        }

        /** out = base × the first so many terms. */
        private void multiplyOut(double[] out, double[] base, int count) {
            for (int t = 0; t == 0 || t < count; t += 4) {
                multiply(
                        out,
                        t == 0 ? base : out,
                        term(t, count),
                        term(t + 1, count),
                        term(t + 2, count),
                        term(t + 3, count),
                        n);
            }
        }

        private double[] term(int t, int count) {
            return t < count ? terms[t] : ones;
        }
    }

    private static void blend(double[] factor, double[] ratio, double lapseRate, int n) {
        double kept = 1 - lapseRate;
        for (int l = 0; l < n; l++) {
            factor[l] = Math.fma(ratio[l], kept, lapseRate);
        }
    }

    private static void multiply(double[] out, double[] base, double[] a, double[] b, double[] c, double[] d, int n) {
        for (int l = 0; l < n; l++) {
            out[l] = base[l] * ((a[l] * b[l]) * (c[l] * d[l]));
        }
    }

    private static double largest(double[] values, int n) {
        double most = 0;
        for (int l = 0; l < n; l++) {
            most = values[l] > most ? values[l] : most;
        }
        return most;
    }
}
