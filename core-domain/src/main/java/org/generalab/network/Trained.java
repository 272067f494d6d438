package org.generalab.network;

import org.generalab.learning.Ending;

/**
 * A network after one lesson.
 *
 * @param curve the running SSE of each whole epoch that is one of the {@link Checkpoints}; past the network's stop, that
 *     of its last epoch
 */
public record Trained(double[] weights, Ending ending, long presentations, double[] curve) {
    public boolean finished() {
        return ending == Ending.FINISHED;
    }
}
