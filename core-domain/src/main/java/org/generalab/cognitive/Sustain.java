package org.generalab.cognitive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.generalab.experiment.Design;
import org.generalab.learning.Cohort;
import org.generalab.learning.Learners;
import org.generalab.learning.OneByOne;
import org.generalab.learning.TrialByTrial;
import org.generalab.numeric.Elementary;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Prior;
import org.generalab.parameters.Settings;
import org.jspecify.annotations.Nullable;

/**
 * Supervised SUSTAIN (Love, Medin and Gureckis 2004). With μ_ij = |x_i - position_ji|, which for a binary feature is the
 * paper's distance between one-hot codes:
 *
 * <pre>
 * act_j = Σ_i λ_i^r exp(-λ_i μ_ij) / Σ_i λ_i^r      H = act^(β+1) / Σ_m act_m^β, for the winner
 * o_k = w_k H      strength = exp(o_k)      t_k = max(1, o_k) for the right category, and min(0, o_k) for the others
 * Δposition = η (x - position)      Δλ_i = η exp(-λ_i μ_i)(1 - λ_i μ_i)      Δw_k = η (t_k - o_k) H
 * </pre>
 *
 * A wrong winner recruits a cluster on the item, which then wins and learns. Ties go to the oldest cluster.
 */
public final class Sustain implements TrialByTrial {
    private static final Parameter FOCUS = Parameter.number(
                    "focus", "r: how far attention favours the best-tuned features", 0, 100)
            .withPrior(Prior.logUniform(0.1, 20));
    private static final Parameter COMPETITION = Parameter.number(
                    "competition", "beta: how little the other clusters inhibit the winner", 0, 100)
            .withPrior(Prior.logUniform(0.1, 20));
    private static final Parameter RATE =
            Parameter.number("rate", "eta: the learning rate", 0, 1).withPrior(Prior.logUniform(0.002, 1));

    @Override
    public String name() {
        return "sustain";
    }

    @Override
    public String summary() {
        return "Clusters that are recruited by surprise, with tuned attention (Love, Medin & Gureckis 2004)";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(FOCUS, COMPETITION, RATE);
    }

    @Override
    public String method(Design design, Settings settings) {
        return "SUSTAIN recruited a cluster whenever the winner favoured a wrong category, with "
                + settings.describe(parameters()) + ".";
    }

    @Override
    public Function<Cohort, Learners> learners(Design design, Settings settings) {
        double[][] patterns = design.stimuli().stream().map(design::scaled).toArray(double[][]::new);
        return cohort -> OneByOne.of(
                design,
                cohort,
                l -> new Learner(
                        patterns,
                        design.categories().size(),
                        cohort.value(FOCUS, l),
                        cohort.value(COMPETITION, l),
                        cohort.value(RATE, l)));
    }

    private static final class Cluster {
        final double[] position;
        final double[] weights;
        double activation;

        Cluster(double[] item, int categories) {
            position = item.clone();
            weights = new double[categories];
        }
    }

    /** Learners differ in how many clusters they have, so they do not share lanes. */
    private static final class Learner implements OneByOne.Learner {
        final double[][] patterns;
        final int categories;
        final double focus;
        final double competition;
        final double rate;
        final List<Cluster> clusters = new ArrayList<>();
        final double[] tuning;

        /** λ^r / Σ λ^r. */
        final double[] attention;

        @Nullable
        Cluster winner;

        double output;

        Learner(double[][] patterns, int categories, double focus, double competition, double rate) {
            this.patterns = patterns;
            this.categories = categories;
            this.focus = focus;
            this.competition = competition;
            this.rate = rate;
            tuning = new double[patterns[0].length];
            attention = new double[tuning.length];
            Arrays.fill(tuning, 1);
            attend();
        }

        void attend() {
            double sharpest = 0;
            for (double lambda : tuning) {
                sharpest = Math.max(sharpest, lambda);
            }
            double sum = 0;
            for (int i = 0; i < tuning.length; i++) {
                attention[i] = Elementary.pow(tuning[i] / sharpest, focus);
                sum += attention[i];
            }
            for (int i = 0; i < tuning.length; i++) {
                attention[i] /= sum;
            }
        }

        @Override
        public void see(int stimulus) {
            double[] x = patterns[stimulus];
            Cluster best = null;
            for (Cluster cluster : clusters) {
                double activation = 0;
                for (int i = 0; i < x.length; i++) {
                    double gap = Math.abs(x[i] - cluster.position[i]);
                    activation += attention[i] * Elementary.exp(-tuning[i] * gap);
                }
                cluster.activation = activation;
                best = best == null || activation > best.activation * (1 + 1e-12)
                        ? cluster
                        : best; // rounding breaks no tie
            }
            if (best != null) {
                crown(best);
            }
        }

        void crown(Cluster best) {
            double inhibition = 0;
            for (Cluster cluster : clusters) {
                inhibition += Elementary.pow(cluster.activation / best.activation, competition);
            }
            winner = best;
            output = best.activation / inhibition;
        }

        @Override
        public double support(int stimulus, int category) {
            return winner == null ? 0 : winner.weights[category] * output;
        }

        @Override
        public void learn(int stimulus, int category) {
            double[] x = patterns[stimulus];
            Cluster learning = winner;
            if (learning == null || favoursAnother(learning.weights, category)) {
                learning = new Cluster(x, categories);
                learning.activation = 1;
                clusters.add(learning);
                crown(learning);
            }
            for (int i = 0; i < x.length; i++) {
                double distance = tuning[i] * Math.abs(x[i] - learning.position[i]);
                tuning[i] += rate * Elementary.exp(-distance) * (1 - distance);
                learning.position[i] += rate * (x[i] - learning.position[i]);
            }
            for (int k = 0; k < categories; k++) {
                double o = learning.weights[k] * output;
                learning.weights[k] += rate * ((k == category ? Math.max(1, o) : Math.min(0, o)) - o) * output;
            }
            attend();
        }

        static boolean favoursAnother(double[] weights, int category) {
            for (double weight : weights) {
                if (weight > weights[category]) {
                    return true;
                }
            }
            return false;
        }
    }
}
