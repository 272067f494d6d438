package org.generalab.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An orthonormal basis of the space that a lesson's patterns span. Gradient descent only ever adds multiples of those
 * patterns to a first-layer unit's weights, so training the weights' coordinates in this basis is the same computation.
 * It is cheaper: there are at most as many axes as patterns, and the k-th pattern lies in the first k of them.
 */
final class Span {
    /** What is left of a pattern, relative to its length, when it should be nothing. */
    private static final double ROUNDING = 1e-14;

    private final Architecture full;
    private final double[][] basis;
    private final Architecture reduced;

    Span(Architecture full, double[][] patterns) {
        this.full = full;
        List<double[]> axes = new ArrayList<>();
        for (double[] pattern : patterns) {
            double[] rest = pattern.clone();
            for (int pass = 0; pass < 2; pass++) { // Gram-Schmidt twice keeps similar patterns orthogonal
                for (double[] axis : axes) {
                    add(rest, 0, axis, -dot(rest, 0, axis));
                }
            }
            double length = Math.sqrt(dot(rest, 0, rest));
            if (length > ROUNDING * Math.sqrt(dot(pattern, 0, pattern))) {
                axes.add(Arrays.stream(rest).map(x -> x / length).toArray());
            }
        }
        basis = axes.isEmpty() ? new double[1][full.inputs()] : axes.toArray(double[][]::new);
        reduced = new Architecture(full.unit(), basis.length, full.hidden(), full.outputs());
    }

    Architecture architecture() {
        return reduced;
    }

    Lesson project(Lesson lesson) {
        double[][] inputs = Arrays.stream(lesson.inputs())
                .map(pattern -> Arrays.stream(basis)
                        .mapToDouble(axis -> coordinate(pattern, axis))
                        .toArray())
                .toArray(double[][]::new);
        return new Lesson(inputs, lesson.targets(), lesson.order(), lesson.stop());
    }

    Network project(Network network) {
        double[] weights = network.weights();
        double[] projected = new double[reduced.weightCount()];
        int from = 0;
        int to = 0;
        for (int u = 0; u < full.firstLayer(); u++) {
            for (double[] axis : basis) {
                projected[to++] = dot(weights, from, axis);
            }
            from += full.inputs();
            projected[to++] = weights[from++];
        }
        System.arraycopy(weights, from, projected, to, weights.length - from);
        return new Network(projected, network.orders(), network.rate(), network.momentum());
    }

    /** The full weights: those before training, plus the change in their coordinates. */
    Trained restore(Network before, Network projected, Trained after) {
        double[] weights = before.weights().clone();
        int from = 0;
        int to = 0;
        for (int u = 0; u < full.firstLayer(); u++) {
            for (double[] axis : basis) {
                add(weights, to, axis, after.weights()[from] - projected.weights()[from]);
                from++;
            }
            to += full.inputs();
            weights[to++] = after.weights()[from++];
        }
        System.arraycopy(after.weights(), from, weights, to, weights.length - to);
        return new Trained(weights, after.ending(), after.presentations(), after.curve());
    }

    /** The inputs that are not zero, which are what training costs. */
    static long cost(Lesson lesson) {
        return Arrays.stream(lesson.inputs())
                .flatMapToDouble(Arrays::stream)
                .filter(x -> x != 0)
                .count();
    }

    private static double coordinate(double[] pattern, double[] axis) {
        double along = dot(pattern, 0, axis);
        return Math.abs(along) > ROUNDING * Math.sqrt(dot(pattern, 0, pattern)) ? along : 0;
    }

    private static double dot(double[] vector, int offset, double[] axis) {
        double sum = 0;
        for (int i = 0; i < axis.length; i++) {
            sum += vector[offset + i] * axis[i];
        }
        return sum;
    }

    private static void add(double[] vector, int offset, double[] axis, double amount) {
        for (int i = 0; i < axis.length; i++) {
            vector[offset + i] += amount * axis[i];
        }
    }
}
