package org.generalab.numeric;

/**
 * exp(-x) in a form that vectorizes and has the same bits on every JVM, which {@code Math.exp} does not:
 * {@code power(root(x))}. The two halves go in separate loops, because one long chain would stall the processor.
 *
 * <p>For x ≥ 0 the absolute error is under 1e-13. Beyond x = 40 the result stays at exp(-40). For x &lt; 0 the relative
 * error grows as |x|^7 (1e-11 at -5), which leaves 1 / (1 + exp(-x)) within 1e-13 too.
 */
public final class Decay {
    /** Where the decay stops. */
    public static final double LIMIT = 40;

    // Taylor coefficients of exp(-y / 256), for y = 2x.
    private static final double C1 = -1.0 / 256;
    private static final double C2 = C1 * C1 / 2;
    private static final double C3 = C2 * C1 / 3;
    private static final double C4 = C3 * C1 / 4;
    private static final double C5 = C4 * C1 / 5;
    private static final double C6 = C5 * C1 / 6;

    private Decay() {}

    /** exp(-x / 128). */
    public static double root(double x) {
        double excess = x - LIMIT;
        double y = (excess - Math.abs(excess)) + 2 * LIMIT; // 2 min(x, LIMIT), at half the cost of Math.min
        double square = y * y; // Estrin's scheme: a shorter chain than Horner's
        return Math.fma(
                square,
                Math.fma(square, Math.fma(square, C6, Math.fma(y, C5, C4)), Math.fma(y, C3, C2)),
                Math.fma(y, C1, 1));
    }

    /** root^128. */
    public static double power(double root) {
        double p = root * root;
        p *= p;
        p *= p;
        p *= p;
        p *= p;
        p *= p;
        return p * p;
    }
}
