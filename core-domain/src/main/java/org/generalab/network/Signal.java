package org.generalab.network;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.generalab.numeric.Lanes;

/** One value for each sender of a layer. */
sealed interface Signal {
    /** out = base + Σ value[i] w[i]. */
    void dot(double[] out, double[] base, double[][] w, int n);

    /** w[i] += step value[i]; if biases learn, the row after the last sender's gains step. */
    void step(double[][] w, double[] step, boolean trainsBias, int n);

    /**
     * The same values in every lane. Zeros are left out, since they change nothing.
     *
     * @param senders those that are not zero, and last the bias
     */
    record Shared(int[] senders, double[] values) implements Signal {
        static Shared of(double[] pattern) {
            int[] senders = IntStream.rangeClosed(0, pattern.length)
                    .filter(i -> i == pattern.length || pattern[i] != 0)
                    .toArray();
            return new Shared(
                    senders,
                    Arrays.stream(senders)
                            .mapToDouble(i -> i == pattern.length ? 1 : pattern[i])
                            .toArray());
        }

        @Override
        public void dot(double[] out, double[] base, double[][] w, int n) {
            Lanes.dot(out, base, w, senders, values, senders.length - 1, n);
        }

        @Override
        public void step(double[][] w, double[] step, boolean trainsBias, int n) {
            Lanes.step(w, step, senders, values, senders.length - (trainsBias ? 0 : 1), n);
        }
    }

    /** Each lane's own values, as [sender][lane]. */
    record Own(double[][] values) implements Signal {
        @Override
        public void dot(double[] out, double[] base, double[][] w, int n) {
            Lanes.dot(out, base, w, values, n);
        }

        @Override
        public void step(double[][] w, double[] step, boolean trainsBias, int n) {
            Lanes.step(w, step, values, n);
            if (trainsBias) {
                Lanes.multiplyAdd(w[values.length], w[values.length], step, 1, n);
            }
        }
    }
}
