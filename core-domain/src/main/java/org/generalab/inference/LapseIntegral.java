package org.generalab.inference;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.generalab.learning.ChoiceRule;
import org.generalab.learning.Population;
import org.generalab.numeric.Lanes;
import org.generalab.numeric.Rows;

/** The integral over the lapse rate in {@link Likelihood}, for one block of members and one tile of people at a time. Probabilities are kept as ratios to guessing, which need no logarithms. */
final class LapseIntegral {
    /** The most rows in one product. */
    private static final int TERMS = 128;

    /** Some people, with the groups of answers that each scope adds. */
    record Tile(int first, int size, List<List<AnswerGroup>> groups) {}

    private final int categories;

    private final GaussIntegrator lapse;
    private final double[][] ratios;
    private final double[][] factors;

    /** The product of each way of each group, in order, and the rows that one person multiplies. */
    private final double[][] table;

    private final double[][] terms;

    /** [scope][person in the tile]: the integral over λ, member by member, is integrals × 2^exponent. */
    final double[][][] integrals;

    final int[][] exponents;
    private final double[] product;
    private final double[] ones;

    /** Answers between rescalings, so that K to this power cannot overflow. */
    private final int segment;

    private int n;

    LapseIntegral(List<Tile> tiles, int rowsAnswered, int categories, int lanes, GaussIntegrator lapse) {
        this.categories = categories;
        segment = (int) Math.min(256, 650 / StrictMath.log(categories));
        this.lapse = lapse;
        int cells = rowsAnswered * categories;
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

    void read(Population population, int[] answered, int start, int members, ChoiceRule rule) {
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
