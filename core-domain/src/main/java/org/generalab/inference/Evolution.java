package org.generalab.inference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;

/**
 * One search of a unit cube by differential evolution (current-to-best, after Zhang and Sanderson 2009), from a Latin
 * hypercube. It needs no gradient or starting point. The caller asks for a generation and tells its losses, so that
 * several searches can fill the lanes together; the optimizers of commons-math ask for one point at a time.
 */
public final class Evolution {
    /** The first generation is so many times the size of the rest. */
    private static final int SURVEY = 4;

    private static final int LEAST_GENERATIONS = 8;
    private static final double CROSSOVER = 0.9;

    /** A point and its loss. */
    public record Tried(double[] point, double loss) {}

    private final int dimensions;
    private final int size;
    private final Draws draws;
    private final DoubleUnaryOperator tolerance;

    /** Best first. */
    private final List<Tried> population = new ArrayList<>();

    private List<double[]> asked = List.of();
    private int generations;

    /** The tolerance gives the difference in loss that does not matter, near a given loss. */
    public Evolution(int dimensions, Seed seed, DoubleUnaryOperator tolerance) {
        this.dimensions = dimensions;
        this.tolerance = tolerance;
        size = Math.min(64, 8 + 4 * dimensions);
        draws = seed.draws();
    }

    /** The points to try next; none once it has ended. */
    public List<double[]> ask() {
        asked = generations == 0
                ? survey()
                : settled() || generations > 100 + 30 * dimensions
                        ? List.of()
                        : population.stream()
                                .map(parent -> child(parent.point()))
                                .toList();
        return asked;
    }

    /** Takes the losses of the points last asked for, which start at an offset. NaN counts as the worst. */
    public void tell(double[] losses, int offset) {
        for (int i = 0; i < asked.size(); i++) {
            double loss = losses[offset + i];
            Tried tried = new Tried(asked.get(i), Double.isNaN(loss) ? Double.POSITIVE_INFINITY : loss);
            if (generations == 0) {
                population.add(tried);
            } else if (tried.loss() <= population.get(i).loss()) {
                population.set(i, tried);
            }
        }
        population.sort(Comparator.comparingDouble(Tried::loss));
        population.subList(Math.min(size, population.size()), population.size()).clear();
        generations += asked.isEmpty() ? 0 : 1;
    }

    public Tried best() {
        return population.get(0);
    }

    /** Whether most of the population is as good as its best. */
    public boolean settled() {
        double least = best().loss();
        return dimensions == 0
                || (generations > LEAST_GENERATIONS
                        && !(population.get(size * 2 / 3).loss() - least > tolerance.applyAsDouble(least)));
    }

    private List<double[]> survey() {
        int count = dimensions == 0 ? 1 : SURVEY * size;
        double[][] points = new double[count][dimensions];
        int[] strata = IntStream.range(0, count).toArray();
        for (int d = 0; d < dimensions; d++) {
            draws.shuffle(strata);
            for (int i = 0; i < count; i++) {
                points[i][d] = (strata[i] + draws.uniform()) / count;
            }
        }
        return List.of(points);
    }

    private double[] child(double[] parent) {
        double[] leader = population.get(draws.below(Math.max(2, size / 5))).point();
        int one = draws.below(size);
        double[] a = population.get(one).point();
        double[] b = population.get((one + 1 + draws.below(size - 1)) % size).point();
        double step = 0.4 + 0.6 * draws.uniform();
        int certain = draws.below(dimensions);
        double[] child = parent.clone();
        for (int d = 0; d < dimensions; d++) {
            if (d == certain || draws.uniform() < CROSSOVER) {
                double moved = parent[d] + step * (leader[d] - parent[d] + a[d] - b[d]);
                double held = Math.max(0, Math.min(1, moved));
                // Estimates often lie on a bound, but a population that all lands there could never leave.
                child[d] = held == moved || draws.below(4) == 0 ? held : (parent[d] + held) / 2;
            }
        }
        return child;
    }
}
