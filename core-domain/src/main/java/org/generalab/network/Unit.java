package org.generalab.network;

import java.util.Locale;
import org.generalab.numeric.Curves;
import org.generalab.numeric.Decay;

/**
 * A kind of unit: its activation a of the net input z = w·x + bias, and its error terms. Learning descends
 * ½(t - a)², plus ½ t z² at a value output (Dawson and Schopflocher 1992).
 */
public enum Unit {
    /** a = 1 / (1 + exp(-z)), with slope a(1 - a). */
    LOGISTIC {
        @Override
        void activate(double[] a, double[] z, int n) {
            Curves.logistic(a, z, n);
        }

        @Override
        void outputStep(double[] step, double[] sse, double[] target, double[] z, double[] a, double[] rate, int n) {
            for (int l = 0; l < n; l++) {
                double out = a[l];
                double error = target[l] - out;
                sse[l] = Math.fma(error, error, sse[l]);
                step[l] = rate[l] * error * Math.fma(-out, out, out);
            }
        }

        @Override
        void hiddenStep(double[] step, double[] back, double[] weight, double[] change, double[] z, double[] a, int n) {
            for (int l = 0; l < n; l++) {
                double out = a[l];
                double above = back[l];
                step[l] = above * weight[l] * Math.fma(-out, out, out);
                change[l] = Math.fma(above, out, change[l]);
            }
        }
    },

    /** a = exp(-π z²), with slope -2π z a. Its bias is -μ. */
    VALUE {
        @Override
        void activate(double[] a, double[] z, int n) {
            for (int l = 0; l < n; l++) {
                a[l] = Decay.root(Math.PI * z[l] * z[l]);
            }
            for (int l = 0; l < n; l++) {
                a[l] = Decay.power(a[l]);
            }
        }

        @Override
        void outputStep(double[] step, double[] sse, double[] target, double[] z, double[] a, double[] rate, int n) {
            for (int l = 0; l < n; l++) {
                double out = a[l];
                double t = target[l];
                double error = t - out;
                sse[l] = Math.fma(error, error, sse[l]);
                step[l] = rate[l] * z[l] * (-2 * Math.PI * out * error - t);
            }
        }

        @Override
        void hiddenStep(double[] step, double[] back, double[] weight, double[] change, double[] z, double[] a, int n) {
            for (int l = 0; l < n; l++) {
                double out = a[l];
                double above = back[l];
                step[l] = above * weight[l] * (-2 * Math.PI * z[l] * out);
                change[l] = Math.fma(above, out, change[l]);
            }
        }
    };

    abstract void activate(double[] a, double[] z, int n);

    /** step = rate × the output's error term; adds (t - a)² to sse. */
    abstract void outputStep(
            double[] step, double[] sse, double[] target, double[] z, double[] a, double[] rate, int n);

    /** step = back × weight × slope, and then change += back × a for the weight that the error came back through. */
    abstract void hiddenStep(
            double[] step, double[] back, double[] weight, double[] change, double[] z, double[] a, int n);

    /** The name that users type. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
