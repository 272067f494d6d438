package org.generalab.parameters;

import java.util.Arrays;
import org.generalab.experiment.Text;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Elementary;

/** What a free parameter is drawn from, which is also the range that it is fitted over. */
public record Prior(Shape shape, double lowest, double highest) {
    /** A weight for each feature, with all sets that sum to 1 equally likely. */
    public static final Prior DIRICHLET = new Prior(Shape.DIRICHLET, 0, 1);

    /** The families. */
    public enum Shape {
        UNIFORM,
        LOG_UNIFORM,
        /** The lowest value, twice that, and so on up to the highest, all equally likely. */
        DOUBLINGS,
        DIRICHLET
    }

    public static Prior uniform(double lowest, double highest) {
        return new Prior(Shape.UNIFORM, lowest, highest);
    }

    public static Prior logUniform(double lowest, double highest) {
        return new Prior(Shape.LOG_UNIFORM, lowest, highest);
    }

    /** The highest value must be the lowest times a power of 2. */
    public static Prior doublings(double lowest, double highest) {
        return new Prior(Shape.DOUBLINGS, lowest, highest);
    }

    /** Whether equal ratios are equally likely. */
    public boolean logarithmic() {
        return shape == Shape.LOG_UNIFORM || shape == Shape.DOUBLINGS;
    }

    /** Its degrees of freedom, in a design with so many features. */
    public int dimensions(int features) {
        return shape == Shape.DIRICHLET ? features - 1 : 1;
    }

    /** The values at a point of the unit cube. A uniform point gives a draw from the prior. */
    public double[] at(double... quantiles) {
        if (shape == Shape.DOUBLINGS) {
            int most = Math.getExponent(highest / lowest);
            return new double[] {Math.scalb(lowest, Math.min(most, (int) (quantiles[0] * (most + 1))))};
        }
        if (shape != Shape.DIRICHLET) {
            double u = quantiles[0];
            return new double[] {
                u == 1
                        ? highest
                        : shape == Shape.UNIFORM
                                ? lowest + (highest - lowest) * u
                                : lowest * Elementary.pow(highest / lowest, u)
            };
        }
        double[] weights = new double[quantiles.length + 1];
        double rest = 1;
        for (int i = 0; i < quantiles.length; i++) { // each takes a Beta(1, features left) share of the rest
            double kept = rest * Elementary.pow(1 - quantiles[i], 1.0 / (quantiles.length - i));
            weights[i] = rest - kept;
            rest = kept;
        }
        weights[quantiles.length] = rest;
        return weights;
    }

    /** One draw. */
    public double[] draw(Draws draws, int features) {
        double[] quantiles = new double[dimensions(features)];
        Arrays.setAll(quantiles, unused -> draws.uniform());
        return at(quantiles);
    }

    @Override
    public String toString() {
        String range = " from " + Text.plain(lowest) + " to " + Text.plain(highest);
        return switch (shape) {
            case UNIFORM -> "uniform" + range;
            case LOG_UNIFORM -> "log-uniform" + range;
            case DOUBLINGS -> "uniform on the doublings" + range;
            case DIRICHLET -> "Dirichlet(1)";
        };
    }
}
