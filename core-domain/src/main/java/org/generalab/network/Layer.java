package org.generalab.network;

import org.generalab.numeric.Rows;

/** One layer of units for a batch of networks. Every array's last index is the lane. */
final class Layer {
    final int units;
    final double[][] net;
    final double[][] activation;
    /** [unit][sender]; the row after the last sender is the bias. */
    final double[][][] weights;
    /** Where steps are added: the weights themselves, or with momentum their velocities. */
    final double[][][] changes;

    private final int senders;
    private final Activation function;

    Layer(Unit unit, int senders, int units, Rows rows, boolean momentum) {
        function = new Activation(unit);
        this.senders = senders;
        this.units = units;
        activation = rows.take(units);
        net = unit == Unit.LOGISTIC ? activation : rows.take(units); // a logistic slope needs only a
        weights = rows.take(units, senders + 1);
        changes = momentum ? rows.take(units, senders + 1) : weights;
    }

    void respond(Signal input, int n) {
        for (int u = 0; u < units; u++) {
            input.dot(net[u], weights[u][senders], weights[u], n);
            function.apply(activation[u], net[u], n);
        }
    }
}
