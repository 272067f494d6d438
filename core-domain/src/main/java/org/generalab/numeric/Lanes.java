package org.generalab.numeric;

/**
 * Arithmetic across learners. A quantity is a {@code double[]} with one lane per learner, and the first {@code n} lanes
 * are in use.
 *
 * <p>Each loop is short, has one index and calls only {@code Math.fma} and {@code Math.abs}, which is what the JIT
 * needs to turn it into SIMD. Sums take several terms a pass to save loads and stores, but always in index order, so a
 * lane's bits never depend on its neighbours.
 */
public final class Lanes {
    private Lanes() {}

    /** out = base + Σ x[i] w[at[i]] over the first {@code terms} values of x, which all lanes share. */
    public static void dot(double[] out, double[] base, double[][] w, int[] at, double[] x, int terms, int n) {
        if (terms == 0) {
            System.arraycopy(base, 0, out, 0, n);
        }
        for (int i = 0; i < terms; i += 4) {
            double[] sum = i == 0 ? base : out;
            switch (terms - i) {
                case 1 -> multiplyAdd(out, sum, w[at[i]], x[i], n);
                case 2 -> dot2(out, sum, w[at[i]], x[i], w[at[i + 1]], x[i + 1], n);
                case 3 -> dot3(out, sum, w[at[i]], x[i], w[at[i + 1]], x[i + 1], w[at[i + 2]], x[i + 2], n);
                default ->
                    dot4(
                            out,
                            sum,
                            w[at[i]],
                            x[i],
                            w[at[i + 1]],
                            x[i + 1],
                            w[at[i + 2]],
                            x[i + 2],
                            w[at[i + 3]],
                            x[i + 3],
                            n);
            }
        }
    }

    /** out = base + Σ x[i] w[i], where each lane has its own x. At least one term. */
    public static void dot(double[] out, double[] base, double[][] w, double[][] x, int n) {
        double[] sum = base;
        int i = 0;
        for (; i + 2 <= x.length; i += 2, sum = out) {
            dot2(out, sum, w[i], x[i], w[i + 1], x[i + 1], n);
        }
        if (i < x.length) {
            multiplyAdd(out, sum, w[i], x[i], n);
        }
    }

    /** w[at[i]] += step x[i] over the first {@code terms} values of x, which all lanes share. */
    public static void step(double[][] w, double[] step, int[] at, double[] x, int terms, int n) {
        for (int i = 0; i < terms; i += 4) {
            switch (terms - i) {
                case 1 -> multiplyAdd(w[at[i]], w[at[i]], step, x[i], n);
                case 2 -> step2(step, w[at[i]], x[i], w[at[i + 1]], x[i + 1], n);
                case 3 -> step3(step, w[at[i]], x[i], w[at[i + 1]], x[i + 1], w[at[i + 2]], x[i + 2], n);
                default ->
                    step4(
                            step,
                            w[at[i]],
                            x[i],
                            w[at[i + 1]],
                            x[i + 1],
                            w[at[i + 2]],
                            x[i + 2],
                            w[at[i + 3]],
                            x[i + 3],
                            n);
            }
        }
    }

    /** w[i] += step x[i], where each lane has its own x. */
    public static void step(double[][] w, double[] step, double[][] x, int n) {
        int i = 0;
        for (; i + 2 <= x.length; i += 2) {
            step2(step, w[i], x[i], w[i + 1], x[i + 1], n);
        }
        if (i < x.length) {
            multiplyAdd(w[i], w[i], step, x[i], n);
        }
    }

    /** out = base + a x. */
    public static void multiplyAdd(double[] out, double[] base, double[] a, double x, int n) {
        for (int l = 0; l < n; l++) {
            out[l] = Math.fma(a[l], x, base[l]);
        }
    }

    /** out = base + a x. */
    public static void multiplyAdd(double[] out, double[] base, double[] a, double[] x, int n) {
        for (int l = 0; l < n; l++) {
            out[l] = Math.fma(a[l], x[l], base[l]);
        }
    }

    /** out = a b. */
    public static void multiply(double[] out, double[] a, double[] b, int n) {
        for (int l = 0; l < n; l++) {
            out[l] = a[l] * b[l];
        }
    }

    /** values *= factor. */
    public static void scale(double[] values, double factor, int n) {
        for (int l = 0; l < n; l++) {
            values[l] *= factor;
        }
    }

    /** out = Σ rows, of which there are at least two. */
    public static void sum(double[] out, double[][] rows, int n) {
        for (int r = 1; r < rows.length; r++) {
            multiplyAdd(out, r == 1 ? rows[0] : out, rows[r], 1, n);
        }
    }

    /** The sum over all lanes, in four strands so that additions overlap. */
    public static double total(double[] values) {
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;
        int l = 0;
        for (; l + 4 <= values.length; l += 4) {
            a += values[l];
            b += values[l + 1];
            c += values[l + 2];
            d += values[l + 3];
        }
        for (; l < values.length; l++) {
            a += values[l];
        }
        return (a + b) + (c + d);
    }

    /** sum += weight |a - b|. */
    public static void addGap(double[] sum, double[] weight, double[] a, double[] b, int n) {
        for (int l = 0; l < n; l++) {
            sum[l] = Math.fma(weight[l], Math.abs(a[l] - b[l]), sum[l]);
        }
    }

    /** sum += (a - b)². */
    public static void addSquaredGap(double[] sum, double[] a, double[] b, int n) {
        for (int l = 0; l < n; l++) {
            double gap = a[l] - b[l];
            sum[l] = Math.fma(gap, gap, sum[l]);
        }
    }

    /** Whether any of one lane's weights is on its way to overflow, so that sums with it have lost their precision. */
    public static boolean overflowed(double[][][] weights, int lane) {
        for (double[][] unit : weights) {
            for (double[] weight : unit) {
                if (!(Math.abs(weight[lane]) < 1e9)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static void dot2(double[] out, double[] base, double[] a, double xa, double[] b, double xb, int n) {
        for (int l = 0; l < n; l++) {
            out[l] = Math.fma(b[l], xb, Math.fma(a[l], xa, base[l]));
        }
    }

    private static void dot2(double[] out, double[] base, double[] a, double[] xa, double[] b, double[] xb, int n) {
        for (int l = 0; l < n; l++) {
            out[l] = Math.fma(b[l], xb[l], Math.fma(a[l], xa[l], base[l]));
        }
    }

    private static void dot3(
            double[] out, double[] base, double[] a, double xa, double[] b, double xb, double[] c, double xc, int n) {
        for (int l = 0; l < n; l++) {
            out[l] = Math.fma(c[l], xc, Math.fma(b[l], xb, Math.fma(a[l], xa, base[l])));
        }
    }

    private static void dot4(
            double[] out,
            double[] base,
            double[] a,
            double xa,
            double[] b,
            double xb,
            double[] c,
            double xc,
            double[] d,
            double xd,
            int n) {
        for (int l = 0; l < n; l++) {
            out[l] = Math.fma(d[l], xd, Math.fma(c[l], xc, Math.fma(b[l], xb, Math.fma(a[l], xa, base[l]))));
        }
    }

    private static void step2(double[] step, double[] a, double xa, double[] b, double xb, int n) {
        for (int l = 0; l < n; l++) {
            double s = step[l];
            a[l] = Math.fma(s, xa, a[l]);
            b[l] = Math.fma(s, xb, b[l]);
        }
    }

    private static void step2(double[] step, double[] a, double[] xa, double[] b, double[] xb, int n) {
        for (int l = 0; l < n; l++) {
            double s = step[l];
            a[l] = Math.fma(s, xa[l], a[l]);
            b[l] = Math.fma(s, xb[l], b[l]);
        }
    }

    private static void step3(
            double[] step, double[] a, double xa, double[] b, double xb, double[] c, double xc, int n) {
        for (int l = 0; l < n; l++) {
            double s = step[l];
            a[l] = Math.fma(s, xa, a[l]);
            b[l] = Math.fma(s, xb, b[l]);
            c[l] = Math.fma(s, xc, c[l]);
        }
    }

    private static void step4(
            double[] step,
            double[] a,
            double xa,
            double[] b,
            double xb,
            double[] c,
            double xc,
            double[] d,
            double xd,
            int n) {
        for (int l = 0; l < n; l++) {
            double s = step[l];
            a[l] = Math.fma(s, xa, a[l]);
            b[l] = Math.fma(s, xb, b[l]);
            c[l] = Math.fma(s, xc, c[l]);
            d[l] = Math.fma(s, xd, d[l]);
        }
    }
}
