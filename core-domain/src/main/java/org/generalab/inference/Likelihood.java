package org.generalab.inference;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.generalab.experiment.Design;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Trial;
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
    private static final int LANES = 256;
    /** People who share one pass over the table of factors. */
    private static final int TILE = 32;
    /** Trials between rescalings; K^128 cannot overflow. */
    private static final int SEGMENT = 128;

    private static final GaussIntegrator NO_FURTHER_LAPSE = new GaussIntegrator(new double[] {0}, new double[] {1});

    private final int categories;
    /** For each person and answered trial, the cell: an index into {@code answered}, times K, plus the category chosen. */
    private final int[][] people;
    /** The stimuli that anybody answered, as indices into the design's. */
    private final int[] answered;

    private final GaussIntegrator lapse;

    /** The likelihood of these people's final tests. A missed answer adds no term. */
    public Likelihood(Design design, List<Participant> participants) {
        this(design, participants, trial -> true);
    }

    /** The likelihood of their answers to untrained patterns alone. */
    public static Likelihood ofUntrained(Design design, List<Participant> participants) {
        return new Likelihood(design, participants, trial -> design.categoryOf(trial.stimulus()) < 0);
    }

    private Likelihood(Design design, List<Participant> participants, Predicate<Trial> counted) {
        categories = design.categories().size();
        Map<Integer, Integer> rows = new LinkedHashMap<>();
        people = participants.stream()
                .map(person -> person.finalTest().stream()
                        .filter(trial -> trial.response() != null && counted.test(trial))
                        .mapToInt(trial -> rows.computeIfAbsent(design.indexOf(trial.stimulus()), unused -> rows.size())
                                        * categories
                                + design.categories().indexOf(trial.response()))
                        .toArray())
                .toArray(int[][]::new);
        answered = rows.keySet().stream().mapToInt(row -> row).toArray();
        int longest =
                Arrays.stream(people).mapToInt(trials -> trials.length).max().orElse(0);
        lapse = new GaussIntegratorFactory()
                .legendre(Math.min(longest / 2 + 1, 4 + (int) (2 * Math.sqrt(longest))), 0, 1);
    }

    public int trials(int person) {
        return people[person].length;
    }

    /** The log probability of a person's answers if they guessed. */
    public double guessing(int person) {
        return -trials(person) * StrictMath.log(categories);
    }

    /** The evidence from one cohort's members. A lapse rate in its settings takes the place of the integral. */
    public Evidence of(Population population, Cohort cohort, boolean graded) {
        return of(population, cohort, graded, false);
    }

    /** The evidence from a population whose member i is person i, leaving out each person's own. */
    public double[] fromOthers(Population selves) {
        Evidence evidence = of(selves, new Cohort(Settings.NONE, new Seed(0), 0, selves.size()), false, true);
        double correction = StrictMath.log(selves.size() / (selves.size() - 1.0));
        return IntStream.range(0, people.length)
                .mapToDouble(person -> evidence.log(person) + correction)
                .toArray();
    }

    private Evidence of(Population population, Cohort cohort, boolean graded, boolean leaveOwnOut) {
        int first = cohort.first();
        Evidence evidence = new Evidence(people.length);
        Block block = new Block(
                Math.min(LANES, population.size()), cohort.settings().has(ChoiceRule.LAPSE) ? NO_FURTHER_LAPSE : lapse);
        for (int start = 0; start < population.size(); start += LANES) {
            int n = Math.min(LANES, population.size() - start);
            block.read(population, start, n, new ChoiceRule(cohort.part(start, n), graded, categories));
            double[] weights = Arrays.copyOfRange(population.weights(), start, start + n);
            evidence.addWeights(weights, first + start);
            for (int from = 0; from < people.length; from += TILE) {
                int count = Math.min(TILE, people.length - from);
                block.integrate(from, count, n, leaveOwnOut ? from - start : -TILE);
                for (int i = 0; i < count; i++) {
                    evidence.add(
                            from + i,
                            block.integrals[i],
                            weights,
                            first + start,
                            block.exponents[i] * StrictMath.log(2) + guessing(from + i));
                }
            }
        }
        return evidence;
    }

    /** Scratch space for one block of members. Probabilities are kept as ratios to guessing, which need no logarithms. */
    private final class Block {
        final double[][] ratios;
        final double[][] factors;
        final double[][] integrals;
        final int[] exponents = new int[TILE];
        final double[] product;

        final GaussIntegrator lapse;

        Block(int lanes, GaussIntegrator lapse) {
            this.lapse = lapse;
            int cells = answered.length * categories;
            Rows rows = new Rows(2 * cells + TILE + 1, lanes);
            ratios = rows.take(cells);
            factors = rows.take(cells);
            integrals = rows.take(TILE);
            product = rows.take();
        }

        void read(Population population, int start, int n, ChoiceRule rule) {
            for (int s = 0; s < answered.length; s++) {
                double[][] probabilities = rule.apply(population, answered[s], start);
                for (int k = 0; k < categories; k++) {
                    System.arraycopy(probabilities[k], 0, ratios[s * categories + k], 0, n);
                    Lanes.scale(ratios[s * categories + k], categories, n);
                }
            }
        }

        /** Leaves each person's integral over λ, member by member, as integrals × 2^exponent. The i-th person leaves out lane firstOwn + i. */
        void integrate(int from, int count, int n, int firstOwn) {
            for (int i = 0; i < count; i++) {
                Arrays.fill(integrals[i], 0);
                exponents[i] = 0;
            }
            for (int node = 0; node < lapse.getNumberOfPoints(); node++) {
                for (int cell = 0; cell < factors.length; cell++) {
                    blend(factors[cell], ratios[cell], lapse.getPoint(node), n);
                }
                for (int i = 0; i < count; i++) {
                    int exponent = multiplyOut(people[from + i], n, firstOwn + i);
                    if (exponent > exponents[i]) {
                        scale(integrals[i], exponents[i] - exponent, n);
                        exponents[i] = exponent;
                    }
                    Lanes.multiplyAdd(
                            integrals[i],
                            integrals[i],
                            product,
                            Math.scalb(lapse.getWeight(node), exponent - exponents[i]),
                            n);
                }
            }
        }

        /** Leaves Π factors in {@code product}, to be multiplied by 2 to the power returned. */
        private int multiplyOut(int[] cells, int n, int leftOut) {
            Arrays.fill(product, 1);
            if (leftOut >= 0 && leftOut < n) {
                product[leftOut] = 0;
            }
            int exponent = 0;
            int t = 0;
            for (; t + 4 <= cells.length; t += 4) {
                if (t > 0 && t % SEGMENT == 0) {
                    int shift =
                            Math.getExponent(Arrays.stream(product, 0, n).max().orElseThrow());
                    scale(product, -shift, n);
                    exponent += shift;
                }
                multiplyBy(
                        product,
                        factors[cells[t]],
                        factors[cells[t + 1]],
                        factors[cells[t + 2]],
                        factors[cells[t + 3]],
                        n);
            }
            for (; t < cells.length; t++) {
                Lanes.multiply(product, product, factors[cells[t]], n);
            }
            return exponent;
        }
    }

    private static void blend(double[] factor, double[] ratio, double lapseRate, int n) {
        double kept = 1 - lapseRate;
        for (int l = 0; l < n; l++) {
            factor[l] = Math.fma(ratio[l], kept, lapseRate);
        }
    }

    private static void multiplyBy(double[] product, double[] a, double[] b, double[] c, double[] d, int n) {
        for (int l = 0; l < n; l++) {
            product[l] *= (a[l] * b[l]) * (c[l] * d[l]);
        }
    }

    private static void scale(double[] values, int powerOfTwo, int n) {
        double factor = Math.scalb(1.0, powerOfTwo);
        for (int l = 0; l < n; l++) {
            values[l] *= factor;
        }
    }
}
