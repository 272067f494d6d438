package org.generalab.numeric;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Sums;

/** A SplitMix64 stream (Steele, Lea and Flood 2014), spelled out so that no JDK can change a result. */
public final class Draws {
    static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    Draws(long state) {
        this.state = state;
    }

    static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    public long nextLong() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    /** Uniform on [0, 1). */
    public double uniform() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    /** Uniform on [-spread, spread). */
    public double symmetric(double spread) {
        return (2 * uniform() - 1) * spread;
    }

    /** Uniform on 0 to bound - 1. */
    public int below(int bound) {
        return (int) (uniform() * bound);
    }

    /** An index, in proportion to its weight. */
    public int weighted(double[] weights) {
        double rest = uniform() * Sums.of(weights);
        int index = 0;
        while (index < weights.length - 1 && rest >= weights[index]) {
            rest -= weights[index++];
        }
        return index;
    }

    /** Standard normal, by Marsaglia's polar method. */
    public double gaussian() {
        while (true) {
            double x = symmetric(1);
            double y = symmetric(1);
            double square = x * x + y * y;
            if (square < 1 && square > 0) {
                return x * StrictMath.sqrt(-2 * StrictMath.log(square) / square);
            }
        }
    }

    /** The items in a uniformly random order. */
    public <T> List<T> shuffled(List<T> items) {
        int[] order = IntStream.range(0, items.size()).toArray();
        shuffle(order);
        return Arrays.stream(order).mapToObj(items::get).toList();
    }

    /** Puts an array in a uniformly random order. */
    public void shuffle(int[] items) {
        for (int i = items.length - 1; i > 0; i--) {
            int j = below(i + 1);
            int item = items[j];
            items[j] = items[i];
            items[i] = item;
        }
    }

    /** The next state of Knuth's 64-bit linear congruential generator, for shuffles in inner loops. */
    public static long stepped(long state) {
        return state * 6364136223846793005L + 1442695040888963407L;
    }

    /** Uniform on 0 to bound - 1, from the high bits of such a state. */
    public static int below(long state, int bound) {
        return (int) (((state >>> 32) * bound) >>> 32);
    }
}
