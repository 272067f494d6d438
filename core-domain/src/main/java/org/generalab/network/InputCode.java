package org.generalab.network;

import java.util.Locale;
import java.util.stream.IntStream;
import org.generalab.experiment.BadInput;

/**
 * How a stimulus on one dimension becomes a bump of activity over a row of inputs (Wisniewski et al. 2012).
 *
 * @param width the paper's "variance": σ, or σ² if {@code widthIsVariance}
 */
public record InputCode(Shape shape, double width, boolean widthIsVariance, int inputs) {
    public static final int MOST_INPUTS = 2000;

    /** The bump's shape. The paper draws the last three but gives no equations, so theirs are our reading. */
    public enum Shape {
        /** G(σ) = exp(-d² / 2σ²). */
        GAUSSIAN,
        /** max(0, 1 - d / 2.4σ), which has about the Gaussian's area. */
        TRIANGLE,
        /** 1.25 G(σ) - 0.25 G(2σ). */
        SURROUND,
        /** Every other sample of the Gaussian, closed up: G(σ / 2). */
        REDUCED;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public InputCode {
        if (!(width >= 0.01 && width <= MOST_INPUTS) || inputs < 2 || inputs > MOST_INPUTS) {
            throw new BadInput(
                    "A code needs a width from 0.01 to " + MOST_INPUTS + ", and 2 to " + MOST_INPUTS + " inputs.");
        }
    }

    /** The inputs, numbered from 1, for a bump that peaks at {@code centre}. */
    public double[] encode(double centre) {
        double sigma = widthIsVariance ? Math.sqrt(width) : width;
        return IntStream.rangeClosed(1, inputs)
                .mapToDouble(i -> Math.abs(i - centre))
                .map(d -> switch (shape) {
                    case GAUSSIAN -> gaussian(d, sigma);
                    case TRIANGLE -> Math.max(0, 1 - d / (2.4 * sigma));
                    case SURROUND -> 1.25 * gaussian(d, sigma) - 0.25 * gaussian(d, 2 * sigma);
                    case REDUCED -> gaussian(d, sigma / 2);
                })
                .toArray();
    }

    private static double gaussian(double distance, double sigma) {
        return StrictMath.exp(-distance * distance / (2 * sigma * sigma));
    }
}
