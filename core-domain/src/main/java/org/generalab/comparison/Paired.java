package org.generalab.comparison;

import java.util.Arrays;
import org.generalab.experiment.Sums;

/** Two series, point by point. A measure is NaN where it is undefined. */
public record Paired(double[] x, double[] y) {
    /** Keeps the points at which both series have a value. */
    public static Paired of(double[] x, double[] y) {
        int kept = 0;
        double[] keptX = new double[Math.min(x.length, y.length)];
        double[] keptY = new double[keptX.length];
        for (int i = 0; i < keptX.length; i++) {
            if (!Double.isNaN(x[i]) && !Double.isNaN(y[i])) {
                keptX[kept] = x[i];
                keptY[kept++] = y[i];
            }
        }
        return new Paired(Arrays.copyOf(keptX, kept), Arrays.copyOf(keptY, kept));
    }

    public double rmse() {
        return Math.sqrt(Sums.of(x.length, i -> (x[i] - y[i]) * (x[i] - y[i])) / x.length);
    }

    /** Pearson's r. */
    public double correlation() {
        double spread = Math.sqrt(products(x, x) * products(y, y));
        return spread > 1e-12 ? Math.max(-1, Math.min(1, products(x, y) / spread)) : Double.NaN;
    }

    private static double products(double[] a, double[] b) {
        double meanA = Sums.mean(a);
        double meanB = Sums.mean(b);
        return Sums.of(a.length, i -> (a[i] - meanA) * (b[i] - meanB));
    }
}
