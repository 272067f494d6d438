package org.generalab.numeric;

/** Exponentials, logarithms and powers across {@link Lanes}. */
public final class Curves {
    private Curves() {}

    /** x = exp(-x), as {@link Decay} gives it. */
    public static void decay(double[] x, int n) {
        for (int l = 0; l < n; l++) {
            x[l] = Decay.root(x[l]);
        }
        finish(x, n);
    }

    private static void finish(double[] roots, int n) {
        for (int l = 0; l < n; l++) {
            roots[l] = Decay.power(roots[l]);
        }
    }

    /** a = 1 / (1 + exp(-z)). */
    public static void logistic(double[] a, double[] z, int n) {
        for (int l = 0; l < n; l++) {
            a[l] = Decay.root(z[l]);
        }
        for (int l = 0; l < n; l++) {
            a[l] = 1 / (1 + Decay.power(a[l]));
        }
    }

    /** most = the largest of the rows x, and out[i] = exp(gain (x[i] - most)). */
    public static void softmaxTerms(double[][] out, double[][] x, double[] gain, double[] most, int n) {
        larger(most, x[0], x[x.length - 1], n);
        for (int i = 1; i < x.length - 1; i++) {
            larger(most, most, x[i], n);
        }
        for (int i = 0; i < x.length; i++) {
            rootOfShortfall(out[i], x[i], gain, most, n);
            finish(out[i], n);
        }
    }

    private static void larger(double[] out, double[] a, double[] b, int n) {
        for (int l = 0; l < n; l++) {
            out[l] = Math.max(a[l], b[l]);
        }
    }

    private static void rootOfShortfall(double[] out, double[] x, double[] gain, double[] most, int n) {
        for (int l = 0; l < n; l++) {
            out[l] = Decay.root(gain[l] * (most[l] - x[l]));
        }
    }

    /** out = ln x, as {@link Elementary} gives it. */
    public static void log(double[] out, double[] x, int n) {
        for (int l = 0; l < n; l++) {
            out[l] = Elementary.log(x[l]);
        }
    }

    /** x = |x|^exponent. */
    public static void power(double[] x, double exponent, int n) {
        if (exponent == 2) {
            Lanes.multiply(x, x, x, n);
            return;
        }
        for (int l = 0; l < n; l++) {
            x[l] = Elementary.pow(Math.abs(x[l]), exponent);
        }
    }
}
