package org.generalab.network;

import org.generalab.numeric.Seed;

/**
 * One network, ready to learn.
 *
 * @param weights laid out as {@link Architecture} says
 * @param orders the key of its shuffled presentation orders
 * @param momentum the share of each weight's last change that is added to its next
 */
public record Network(double[] weights, Seed orders, double rate, double momentum) {
    /** The same learner with other weights, for a further phase of training. */
    public Network next(double[] newWeights) {
        return new Network(newWeights, orders.child(0), rate, momentum);
    }
}
