package org.generalab.cognitive;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.generalab.experiment.Design;
import org.generalab.learning.Cohort;
import org.generalab.learning.Learners;
import org.generalab.learning.Shown;
import org.generalab.learning.TrialByTrial;
import org.generalab.numeric.Curves;
import org.generalab.numeric.Lanes;
import org.generalab.numeric.Rows;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Prior;
import org.generalab.parameters.Settings;

/**
 * ALCOVE (Kruschke 1992), with a node on each training item, city-block distance and the humble teacher:
 *
 * <pre>
 * a_j = exp(-c Σ_i α_i |h_ji - x_i|)      o_k = Σ_j w_kj a_j      strength = exp(o_k)
 * e_k = t_k - o_k, where t_k = max(1, o_k) for the right category and min(-1, o_k) for the others
 * Δw_kj = weight rate × e_k a_j      Δα_i = -attention rate × c Σ_j (Σ_k e_k w_kj) a_j |h_ji - x_i|
 * </pre>
 *
 * Attention starts equal, and never falls below 0.
 */
public final class Alcove implements TrialByTrial {
    private static final Parameter ATTENTION_RATE = Parameter.number(
                    "attention-rate", "How fast attention shifts", 0, 1)
            .withPrior(Prior.logUniform(0.001, 1));
    private static final Parameter WEIGHT_RATE = Parameter.number(
                    "weight-rate", "How fast exemplars become linked to categories", 0, 1)
            .withPrior(Prior.logUniform(0.002, 1));

    @Override
    public String name() {
        return "alcove";
    }

    @Override
    public String summary() {
        return "Exemplars with learned attention and learned links to categories (Kruschke 1992)";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(SimilarityModel.SENSITIVITY, ATTENTION_RATE, WEIGHT_RATE);
    }

    @Override
    public String method(Design design, Settings settings) {
        return "ALCOVE had a node on each training item, city-block distance and the humble teacher, with "
                + settings.describe(parameters()) + ".";
    }

    @Override
    public Function<Cohort, Learners> learners(Design design, Settings settings) {
        double[][] features = Shown.features(design, 0);
        int categories = design.categories().size();
        double[][] teachers = Shown.teachers(design, categories == 2 ? 1 : categories, -1);
        return cohort -> new State(cohort, features, teachers);
    }

    /** Two categories need one output, because the second is always its negative. */
    private static final class State implements Learners {
        final int n;
        final double[][] features;
        final double[][] teacherTable;

        /** For each feature, the values that exemplars have; and [feature][value] rows of |h - x|. */
        final double[][] levels;

        final double[][][] gapsByLevel;

        /** The same rows, as [exemplar][feature]. */
        final double[][][] gaps;

        /** c α, and the factor that takes a gradient to its change. */
        final double[][] attention;

        final double[] attentionStep;
        final double[] weightRate;
        final double[][][] weights;
        final double[][] activations;
        final double[][] x;
        final double[][] outputs;
        final double[][] errors;
        final double[][] gradient;
        final double[] back;
        final double[] zero;

        State(Cohort cohort, double[][] features, double[][] teacherTable) {
            this.features = features;
            this.teacherTable = teacherTable;
            n = cohort.size();
            int exemplars = teacherTable[0].length;
            int units = teacherTable.length;
            levels = Arrays.stream(features)
                    .map(column -> Arrays.stream(column, 0, exemplars)
                            .distinct()
                            .sorted()
                            .toArray())
                    .toArray(double[][]::new);
            Rows rows = new Rows(5 * features.length + (units + 1) * (exemplars + 2) + 4, n);
            gapsByLevel = Arrays.stream(levels)
                    .map(values -> rows.take(values.length))
                    .toArray(double[][][]::new);
            gaps = new double[exemplars][features.length][];
            for (int j = 0; j < exemplars; j++) {
                for (int i = 0; i < features.length; i++) {
                    gaps[j][i] = gapsByLevel[i][Arrays.binarySearch(levels[i], features[i][j])];
                }
            }
            double[] c = cohort.row(SimilarityModel.SENSITIVITY, rows);
            attentionStep = cohort.row(ATTENTION_RATE, rows);
            weightRate = cohort.row(WEIGHT_RATE, rows);
            attention = rows.take(features.length);
            for (int l = 0; l < n; l++) {
                attentionStep[l] *= -c[l] * c[l] * (units == 1 ? 2 : 1);
            }
            zero = rows.take();
            Arrays.stream(attention).forEach(row -> Lanes.multiplyAdd(row, zero, c, 1.0 / features.length, n));
            weights = rows.take(units, exemplars);
            activations = rows.take(exemplars);
            x = rows.take(features.length);
            outputs = rows.take(Math.max(2, units));
            errors = rows.take(units);
            gradient = rows.take(features.length);
            back = rows.take();
        }

        @Override
        public void see(Shown shown) {
            shown.lookUp(features, x);
            for (int i = 0; i < x.length; i++) {
                for (int v = 0; v < levels[i].length; v++) {
                    gap(gapsByLevel[i][v], x[i], levels[i][v], n);
                }
            }
            for (int j = 0; j < activations.length; j++) {
                Lanes.dot(activations[j], zero, attention, gaps[j], n);
                Curves.decay(activations[j], n);
            }
            for (int k = 0; k < weights.length; k++) {
                Lanes.dot(outputs[k], zero, weights[k], activations, n);
            }
        }

        @Override
        public double[][] supports(Shown shown) {
            if (weights.length == 1) {
                Lanes.multiplyAdd(outputs[1], zero, outputs[0], -1, n);
            }
            return outputs;
        }

        @Override
        public void learn(Shown shown) {
            shown.lookUp(teacherTable, errors);
            for (int k = 0; k < errors.length; k++) {
                humbleError(errors[k], outputs[k], n);
            }
            for (int j = 0; j < activations.length; j++) {
                for (int k = 0; k < errors.length; k++) {
                    stepWeight(back, k == 0 ? zero : back, weights[k][j], errors[k], activations[j], weightRate, n);
                }
                Lanes.step(gradient, back, gaps[j], n);
            }
            for (int i = 0; i < attention.length; i++) {
                shift(attention[i], gradient[i], attentionStep, n);
            }
        }

        @Override
        public boolean diverged(int lane) {
            return Lanes.overflowed(weights, lane);
        }
    }

    private static void gap(double[] gap, double[] x, double level, int n) {
        for (int l = 0; l < n; l++) {
            gap[l] = Math.abs(x[l] - level);
        }
    }

    /** From a sign t to t max(0, 1 - t o). */
    private static void humbleError(double[] teacher, double[] output, int n) {
        for (int l = 0; l < n; l++) {
            double shortfall = Math.fma(-teacher[l], output[l], 1);
            teacher[l] *= 0.5 * (shortfall + Math.abs(shortfall));
        }
    }

    /** back = base + e a w with the old weight, which then learns. */
    private static void stepWeight(
            double[] back, double[] base, double[] weight, double[] error, double[] activation, double[] rate, int n) {
        for (int l = 0; l < n; l++) {
            double signal = error[l] * activation[l];
            double old = weight[l];
            back[l] = Math.fma(signal, old, base[l]);
            weight[l] = Math.fma(signal, rate[l], old);
        }
    }

    /** Applies and clears the gradient. */
    private static void shift(double[] attention, double[] gradient, double[] step, int n) {
        for (int l = 0; l < n; l++) {
            double moved = Math.fma(gradient[l], step[l], attention[l]);
            attention[l] = 0.5 * (moved + Math.abs(moved));
            gradient[l] = 0;
        }
    }
}
