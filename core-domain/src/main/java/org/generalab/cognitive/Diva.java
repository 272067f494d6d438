package org.generalab.cognitive;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.learning.Cohort;
import org.generalab.learning.Learners;
import org.generalab.learning.Shown;
import org.generalab.learning.TrialByTrial;
import org.generalab.numeric.Curves;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Lanes;
import org.generalab.numeric.Rows;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Prior;
import org.generalab.parameters.Settings;

/**
 * DIVA (Kurtz 2007), with the focusing of Conaway and Kurtz (2014): an autoencoder with a shared hidden layer, and a
 * channel for each category that learns to rebuild its members. Inputs x run from -1 to 1.
 *
 * <pre>
 * h = logistic(U [1, x])      bits: o_k = logistic(V_k [1, h]), y = (x + 1) / 2      graded: o_k = V_k [1, h], y = x
 * f = softmax over features of β × the mean of |o_a - o_b| over pairs of categories
 * strength = 1 / Σ_i f_i max((o_ki - y_i)², 1e-7)
 * for the right channel, with δ = 2 (o_k - y):  ΔV_k = -rate δ [1, h]'      ΔU = -rate (V_k' δ) h (1 - h) [1, x]'
 * </pre>
 */
public final class Diva implements TrialByTrial {
    private static final Parameter HIDDEN =
            Parameter.whole("hidden", "Hidden units", 1, 256).byDefault(4);
    private static final Parameter RATE =
            Parameter.number("rate", "The learning rate", 0, 10).withPrior(Prior.logUniform(0.005, 1));
    private static final Parameter FOCUS = Parameter.number(
                    "focus", "beta: how far answers favour features on which the channels differ", 0, 1000)
            .withPrior(Prior.logUniform(0.1, 100));
    private static final Parameter SCALE = Parameter.number(
                    "scale", "Initial weights are uniform on plus or minus this", 0, 100)
            .byDefault(0.5);
    private static final double LEAST_ERROR = 1e-7;

    /** From a learner's key to its initial weights on ±1: U by rows, then each V_k, every row starting with its bias. */
    private final Function<Seed, DoubleSupplier> initial;

    public Diva() {
        this(seed -> {
            Draws draws = seed.draws();
            return () -> draws.symmetric(1);
        });
    }

    Diva(Function<Seed, DoubleSupplier> initial) {
        this.initial = initial;
    }

    @Override
    public String name() {
        return "diva";
    }

    @Override
    public String summary() {
        return "An autoencoder that picks the category that rebuilds a pattern best (Kurtz 2007)";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(HIDDEN, RATE, FOCUS, SCALE);
    }

    @Override
    public boolean stochastic() {
        return true;
    }

    @Override
    public String method(Design design, Settings settings) {
        return "DIVA had " + (design.isBits() ? "logistic" : "linear")
                + " outputs, and a category's strength was the inverse of its channel's error, with "
                + settings.describe(parameters()) + ".";
    }

    @Override
    public Function<Cohort, Learners> learners(Design design, Settings settings) {
        double[][] features = Shown.features(design, -1);
        double[][] teachers = Shown.teachers(design, design.categories().size(), 0);
        return cohort -> new State(cohort, features, teachers, design.isBits());
    }

    private final class State implements Learners {
        final int n;
        final double[][] features;
        final double[][] teacherTable;
        final boolean bits;
        final double[] rate;
        final double[] focus;

        /** [unit][sender] and [category][feature][sender]. */
        final double[][][] hiddenWeights;

        final double[][][][] channelWeights;

        /** The senders of each layer, with a row of ones first. */
        final double[][] inputs;

        final double[][] hidden;
        final double[][] x;
        final double[][] y;
        final double[][][] outputs;
        final double[][] taught;
        final double[][] back;
        final double[][] weighting;
        final double[][] supports;
        final double[] step;
        final double[] zero;

        State(Cohort cohort, double[][] features, double[][] teacherTable, boolean bits) {
            this.features = features;
            this.teacherTable = teacherTable;
            this.bits = bits;
            n = cohort.size();
            int width = cohort.settings().whole(HIDDEN);
            int categories = teacherTable.length;
            Rows rows = new Rows((categories + 1) * (features.length + 2) * (width + 3), n);
            rate = cohort.row(RATE, rows);
            focus = cohort.row(FOCUS, rows);
            Lanes.scale(focus, 2.0 / (categories * (categories - 1)), n);
            hiddenWeights = rows.take(width, features.length + 1);
            channelWeights = new double[categories][][][];
            Arrays.setAll(channelWeights, k -> rows.take(features.length, width + 1));
            inputs = rows.take(features.length + 1);
            hidden = rows.take(width + 1);
            Arrays.fill(inputs[0], 1);
            Arrays.fill(hidden[0], 1);
            x = Arrays.copyOfRange(inputs, 1, inputs.length);
            y = bits ? rows.take(x.length) : x;
            outputs = rows.take(categories, x.length);
            taught = rows.take(categories);
            back = rows.take(width + 1);
            weighting = rows.take(x.length);
            supports = rows.take(categories);
            step = rows.take();
            zero = rows.take();
            List<double[]> weights = Stream.concat(
                            Stream.<double[][][]>of(hiddenWeights), Arrays.stream(channelWeights))
                    .flatMap(Arrays::stream)
                    .flatMap(Arrays::stream)
                    .toList();
            double scale = cohort.settings().number(SCALE);
            for (int l = 0; l < n; l++) {
                DoubleSupplier next = initial.apply(cohort.seed(l));
                for (double[] weight : weights) {
                    weight[l] = scale * next.getAsDouble();
                }
            }
        }

        @Override
        public void see(Shown shown) {
            shown.lookUp(features, x);
            for (int j = 1; j < hidden.length; j++) {
                Lanes.dot(hidden[j], zero, hiddenWeights[j - 1], inputs, n);
                Curves.logistic(hidden[j], hidden[j], n);
            }
            for (int i = 0; i < x.length; i++) {
                if (bits) {
                    Lanes.multiplyAdd(y[i], x[i], inputs[0], 1, n);
                    Lanes.scale(y[i], 0.5, n);
                }
                for (int k = 0; k < outputs.length; k++) {
                    Lanes.dot(outputs[k][i], zero, channelWeights[k][i], hidden, n);
                    if (bits) {
                        Curves.logistic(outputs[k][i], outputs[k][i], n);
                    }
                }
            }
        }

        @Override
        public double[][] supports(Shown shown) {
            for (int i = 0; i < x.length; i++) {
                Arrays.fill(weighting[i], 0);
                for (int a = 0; a < outputs.length; a++) {
                    for (int b = 0; b < a; b++) {
                        Lanes.addGap(weighting[i], inputs[0], outputs[a][i], outputs[b][i], n);
                    }
                }
            }
            Curves.softmaxTerms(
                    weighting, weighting, focus, step, n); // their sum is common to all channels, and cancels
            for (int k = 0; k < outputs.length; k++) {
                Arrays.fill(supports[k], 0);
                for (int i = 0; i < x.length; i++) {
                    addError(supports[k], weighting[i], outputs[k][i], y[i], n);
                }
                Curves.log(supports[k], supports[k], n);
                Lanes.scale(supports[k], -1, n);
            }
            return supports;
        }

        @Override
        public void learn(Shown shown) {
            shown.lookUp(teacherTable, taught);
            Arrays.stream(back).forEach(row -> Arrays.fill(row, 0));
            for (int k = 0; k < outputs.length; k++) {
                Lanes.multiply(taught[k], taught[k], rate, n);
                for (int i = 0; i < x.length; i++) {
                    outputStep(step, taught[k], outputs[k][i], y[i], n);
                    Lanes.step(back, step, channelWeights[k][i], n);
                    Lanes.step(channelWeights[k][i], step, hidden, n);
                }
            }
            for (int j = 1; j < hidden.length; j++) {
                hiddenStep(step, back[j], hidden[j], n);
                Lanes.step(hiddenWeights[j - 1], step, inputs, n);
            }
        }

        @Override
        public boolean diverged(int lane) {
            return Arrays.stream(channelWeights).anyMatch(channel -> Lanes.overflowed(channel, lane));
        }
    }

    private static void addError(double[] sum, double[] weight, double[] output, double[] y, int n) {
        for (int l = 0; l < n; l++) {
            double error = output[l] - y[l];
            sum[l] = Math.fma(weight[l], Math.max(error * error, LEAST_ERROR), sum[l]);
        }
    }

    private static void outputStep(double[] step, double[] rate, double[] output, double[] y, int n) {
        for (int l = 0; l < n; l++) {
            step[l] = 2 * rate[l] * (y[l] - output[l]);
        }
    }

    private static void hiddenStep(double[] step, double[] back, double[] h, int n) {
        for (int l = 0; l < n; l++) {
            step[l] = back[l] * h[l] * (1 - h[l]);
        }
    }
}
