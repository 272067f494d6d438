package org.generalab.experiment;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A pattern of bits, written {@code 0011}, or of graded features, written {@code 4,0}. */
public final class Stimulus implements Comparable<Stimulus> {
    private final double[] features;
    private final boolean bits;
    private final int hash;

    private Stimulus(double[] features, boolean bits) {
        this.features = features;
        this.bits = bits;
        long mixed = 0; // Arrays.hashCode sends every pattern of 0.0 and 1.0 to the same few buckets
        for (double feature : features) {
            mixed = Long.rotateLeft((mixed + Double.doubleToLongBits(feature) + 1) * 0x9E3779B97F4A7C15L, 29);
        }
        this.hash = Long.hashCode(mixed);
    }

    /** The pattern that a string of 0s and 1s spells. */
    public static Stimulus ofBits(String pattern) {
        if (!isBitString(pattern)) {
            throw new BadInput("'" + pattern + "' is not a pattern of 0s and 1s.");
        }
        return new Stimulus(pattern.chars().mapToDouble(c -> c - '0').toArray(), true);
    }

    /** The pattern of {@code width} bits that spells a number, highest bit first. */
    public static Stimulus ofBits(int number, int width) {
        return new Stimulus(
                IntStream.range(0, width)
                        .mapToDouble(i -> (number >> (width - 1 - i)) & 1)
                        .toArray(),
                true);
    }

    public static Stimulus graded(double... features) {
        if (features.length == 0 || !Arrays.stream(features).allMatch(Double::isFinite)) {
            throw new BadInput("A stimulus needs at least one feature, and each must be a finite number.");
        }
        return new Stimulus(Arrays.stream(features).map(x -> x + 0.0).toArray(), false); // -0 is 0
    }

    public static boolean isBitString(String text) {
        return !text.isEmpty() && text.chars().allMatch(c -> c == '0' || c == '1');
    }

    public int size() {
        return features.length;
    }

    public double feature(int index) {
        return features[index];
    }

    public boolean isBits() {
        return bits;
    }

    @Override
    public int compareTo(Stimulus other) {
        return Arrays.compare(features, other.features);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stimulus that && bits == that.bits && Arrays.equals(features, that.features);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return Arrays.stream(features).mapToObj(Text::plain).collect(joining(bits ? "" : ","));
    }
}
