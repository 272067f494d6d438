package org.generalab.numeric;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * exp and ln by table and polynomial, for inner loops. They have the same bits on every JVM, are within 1e-15 of the
 * truth (relatively, except for ln near 1), and are several times faster than {@code StrictMath}.
 */
public final class Elementary {
    /** The result of {@link #log} for 0. */
    public static final double LOG_OF_ZERO = -700;

    private static final int BITS = 8;
    private static final int SIZE = 1 << BITS;
    private static final long FRACTION = (1L << 52) - 1;
    private static final double ROUNDER = 0x1.8p52;
    private static final double LN2 = 0.6931471805599453;
    private static final double LN2_REST = 2.3190468138462996e-17;
    private static final double LEAST = StrictMath.exp(LOG_OF_ZERO);

    /** 2^(i / SIZE), and the reciprocal and logarithm of 1 + i / SIZE. */
    private static final double[] POWERS = table(x -> StrictMath.pow(2, x));

    private static final double[] RECIPROCALS = table(x -> 1 / (1 + x));
    private static final double[] LOGS = table(StrictMath::log1p);

    private Elementary() {}

    private static double[] table(DoubleUnaryOperator function) {
        return IntStream.range(0, SIZE)
                .mapToDouble(i -> function.applyAsDouble((double) i / SIZE))
                .toArray();
    }

    /** e^x, with x held between -700 and 700. */
    public static double exp(double x) {
        double held = x < LOG_OF_ZERO ? LOG_OF_ZERO : x > -LOG_OF_ZERO ? -LOG_OF_ZERO : x;
        double shifted = Math.fma(held, SIZE / LN2, ROUNDER);
        int steps = (int) Double.doubleToRawLongBits(shifted);
        double whole = shifted - ROUNDER;
        double r = Math.fma(whole, -LN2_REST / SIZE, Math.fma(whole, -LN2 / SIZE, held));
        double power = POWERS[steps & (SIZE - 1)] * Double.longBitsToDouble((1023L + (steps >> BITS)) << 52);
        return Math.fma(power * r, Math.fma(r, Math.fma(r, Math.fma(r, 1.0 / 24, 1.0 / 6), 0.5), 1), power);
    }

    /** ln x, and no less than {@link #LOG_OF_ZERO}. */
    public static double log(double x) {
        if (!(x > LEAST)) {
            return Double.isNaN(x) ? x : LOG_OF_ZERO;
        }
        long bits = Double.doubleToRawLongBits(x);
        int i = (int) (bits >>> (52 - BITS)) & (SIZE - 1);
        double r = (Double.longBitsToDouble((bits & (FRACTION >>> BITS)) | (1023L << 52)) - 1) * RECIPROCALS[i];
        double series = Math.fma(r, Math.fma(r, Math.fma(r, Math.fma(r, 0.2, -0.25), 1.0 / 3), -0.5), 1);
        return Math.fma(r, series, Math.fma((double) ((int) (bits >>> 52) - 1023), LN2, LOGS[i]));
    }

    /** base^exponent, for a base of at least 0 and a positive exponent. */
    public static double pow(double base, double exponent) {
        return base == 0 ? 0 : exp(exponent * log(base));
    }

    /** ln of the mean of e^x, which neither overflows nor underflows. */
    public static double logMeanExp(double[] x) {
        double most = Double.NEGATIVE_INFINITY;
        for (double value : x) {
            most = Math.max(most, value);
        }
        double sum = 0;
        for (double value : x) {
            sum += exp(value - most);
        }
        return x.length == 1 || Double.isInfinite(most) ? most : most + log(sum / x.length);
    }
}
