package org.generalab.network;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.generalab.numeric.Lanes;
import org.generalab.numeric.Rows;
import org.jspecify.annotations.Nullable;

/** Networks of one architecture, one to a lane, and online backpropagation across them. */
final class Batch {
    /** Enough lanes to hide each loop's start-up, and few enough to stay in cache.  */
    static final int LANES = 256;

    private static final int SPARE_ROWS = 16;

    /** Where the rows that work with this batch should come from. */
    final Rows rows;

    /** The squared error summed since it was last cleared. */
    final double[] sse;

    private final Unit unit;
    private final boolean trainsBias;
    private final @Nullable Layer hidden;
    private final Layer output;
    private final Signal hiddenActivation;
    private final double[][] weights;
    private final double[][] velocities;
    private final double[] rate;
    private final double[] momentum;
    private final double[] ones;
    private final double[] back;
    private final double[] discarded;
    /** The learning rate times a unit's error term. */
    private final double[] hiddenStep;

    private final double[][] outputSteps;

    Batch(Architecture architecture, boolean trainsBias, List<Network> networks, int lanes) {
        boolean usesMomentum = networks.stream().anyMatch(network -> network.momentum() != 0);
        int width = architecture.hidden();
        int perUnit = 3 * (width + architecture.outputs());
        int weightRows = architecture.weightCount() * (usesMomentum ? 2 : 1);
        rows = new Rows(weightRows + perUnit + architecture.inputs() + SPARE_ROWS, lanes);
        this.unit = architecture.unit();
        this.trainsBias = trainsBias;
        hidden = width == 0 ? null : new Layer(unit, architecture.inputs(), width, rows, usesMomentum);
        output =
                new Layer(unit, width == 0 ? architecture.inputs() : width, architecture.outputs(), rows, usesMomentum);
        outputSteps = rows.take(output.units);
        hiddenStep = rows.take();
        sse = rows.take();
        rate = rows.take();
        momentum = rows.take();
        ones = rows.filled(1);
        back = rows.take();
        discarded = rows.take();
        hiddenActivation = new Signal.Own(hidden == null ? new double[0][] : hidden.activation);
        List<Layer> layers = hidden == null ? List.of(output) : List.of(hidden, output);
        weights = flat(layers, layer -> layer.weights);
        velocities = usesMomentum ? flat(layers, layer -> layer.changes) : new double[0][];
    }

    private static double[][] flat(List<Layer> layers, Function<Layer, double[][][]> part) {
        return layers.stream()
                .map(part)
                .flatMap(Arrays::stream)
                .flatMap(Arrays::stream)
                .toArray(double[][]::new);
    }

    void load(int lane, Network network) {
        for (int w = 0; w < weights.length; w++) {
            weights[w][lane] = network.weights()[w];
        }
        for (double[] velocity : velocities) {
            velocity[lane] = 0;
        }
        rate[lane] = network.rate();
        momentum[lane] = network.momentum();
    }

    void move(int from, int to) {
        for (double[] weight : weights) {
            weight[to] = weight[from];
        }
        for (double[] velocity : velocities) {
            velocity[to] = velocity[from];
        }
        rate[to] = rate[from];
        momentum[to] = momentum[from];
    }

    boolean diverged(int lane) {
        return Lanes.overflowed(output.weights, lane) || (hidden != null && Lanes.overflowed(hidden.weights, lane));
    }

    double[] weights(int lane) {
        double[] copy = new double[weights.length];
        for (int w = 0; w < copy.length; w++) {
            copy[w] = weights[w][lane];
        }
        return copy;
    }

    /** The outputs, as [output][lane], valid until the next call. */
    double[][] respond(Signal input, int n) {
        if (hidden == null) {
            output.respond(input, n);
        } else {
            hidden.respond(input, n);
            output.respond(hiddenActivation, n);
        }
        return output.activation;
    }

    /** Learns from the input that was last responded to. Hidden errors use the output weights before their change. */
    void learn(Signal input, double[][] targets, int n) {
        for (int k = 0; k < output.units; k++) {
            unit.outputStep(outputSteps[k], sse, targets[k], output.net[k], output.activation[k], rate, n);
        }
        for (double[] velocity : velocities) {
            Lanes.multiply(velocity, velocity, momentum, n);
        }
        for (int k = 0; k < output.units; k++) {
            if (hidden == null) {
                input.step(output.changes[k], outputSteps[k], trainsBias, n);
            } else if (trainsBias) {
                double[] bias = output.changes[k][hidden.units];
                Lanes.multiplyAdd(bias, bias, outputSteps[k], 1, n);
            }
        }
        if (hidden != null) {
            for (int j = hidden.units - 1; j >= 0; j--) { // last first, while its weights are still in cache
                propagateTo(j, hidden.net[j], hidden.activation[j], n);
                input.step(hidden.changes[j], hiddenStep, trainsBias, n);
            }
        }
        for (int w = 0; w < velocities.length; w++) {
            Lanes.multiplyAdd(weights[w], weights[w], velocities[w], 1, n);
        }
    }

    /** hiddenStep = slope_j Σ_k step_k w_kj, and then Δw_kj = step_k a_j. */
    private void propagateTo(int j, double[] net, double[] activation, int n) {
        if (output.units == 1) {
            unit.hiddenStep(hiddenStep, outputSteps[0], output.weights[0][j], output.changes[0][j], net, activation, n);
            return;
        }
        Arrays.fill(back, 0);
        for (int k = 0; k < output.units; k++) {
            Lanes.multiplyAdd(back, back, outputSteps[k], output.weights[k][j], n);
            Lanes.multiplyAdd(output.changes[k][j], output.changes[k][j], outputSteps[k], activation, n);
        }
        unit.hiddenStep(hiddenStep, back, ones, discarded, net, activation, n);
    }
}
