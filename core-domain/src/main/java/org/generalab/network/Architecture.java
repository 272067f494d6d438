package org.generalab.network;

import org.generalab.numeric.Draws;

/**
 * A network's shape: no hidden layer or one, with no shortcuts, and one kind of unit throughout.
 *
 * <p>Its weights are one flat array: the hidden units, then the outputs; for each unit the weights from its senders,
 * then its bias.
 */
public record Architecture(Unit unit, int inputs, int hidden, int outputs) {
    public Architecture {
        if (inputs < 1 || hidden < 0 || outputs < 1) {
            throw new IllegalArgumentException("No such network: " + inputs + "-" + hidden + "-" + outputs);
        }
    }

    /** The number of units that the inputs feed. */
    public int firstLayer() {
        return hidden > 0 ? hidden : outputs;
    }

    public int weightCount() {
        return firstLayer() * (inputs + 1) + (hidden > 0 ? outputs * (hidden + 1) : 0);
    }

    /** Weights uniform on ±spread and biases uniform on ±biasSpread. */
    public double[] randomWeights(Draws draws, double spread, double biasSpread) {
        double[] weights = new double[weightCount()];
        int next = 0;
        for (int u = 0; u < hidden + outputs; u++) {
            int senders = u < firstLayer() ? inputs : hidden;
            for (int i = 0; i < senders; i++) {
                weights[next++] = draws.symmetric(spread);
            }
            weights[next++] = draws.symmetric(biasSpread);
        }
        return weights;
    }
}
