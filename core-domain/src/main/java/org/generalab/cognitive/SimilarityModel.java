package org.generalab.cognitive;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Sums;
import org.generalab.learning.Cohort;
import org.generalab.learning.Draws;
import org.generalab.learning.Effort;
import org.generalab.learning.Model;
import org.generalab.learning.Parameter;
import org.generalab.learning.Population;
import org.generalab.learning.Schedule;
import org.generalab.learning.Settings;

/**
 * A model whose strength for a category is the summed similarity to what it remembers of it (Nosofsky 1986):
 *
 * <pre>d = (Σ_i attention_i |x_i - m_i|^r)^(1/r)      similarity = exp(-c d^p)</pre>
 *
 * Features are scaled to [0, 1].
 */
abstract class SimilarityModel implements Model {
    private static final Parameter SENSITIVITY = Parameter.number(
                    "sensitivity", "c: how fast similarity falls with distance", 0.001, 1000)
            .withPrior(0.5, 50);
    private static final Parameter ATTENTION = Parameter.list(
            "attention", "A weight for each feature, scaled to sum to 1; by default Dirichlet(1)", 0, 1000);
    private static final Parameter METRIC = Parameter.number(
                    "metric", "r: 1 is city-block distance, and 2 Euclidean", 1, 2)
            .byDefault(1);
    private static final Parameter DECAY = Parameter.number(
                    "decay", "p: 1 is exponential similarity, and 2 Gaussian", 1, 2)
            .byDefault(1);
    private static final Parameter MISMATCH = Parameter.list(
            "mismatch",
            "The context model: each feature's similarity when it differs, in place of the other parameters",
            0,
            1);

    /** Stands for a mismatch similarity of 0, whose logarithm has no value. */
    private static final double LEAST_SIMILARITY = 1e-100;

    /** Something remembered: its scaled features, its category, and how much it counts. */
    record Trace(double[] features, int category, double strength) {}

    abstract List<Trace> memory(Design design);

    /** What it remembers, in words. */
    abstract String remembered();

    @Override
    public final List<Parameter> parameters() {
        return List.of(SENSITIVITY, ATTENTION, METRIC, DECAY, MISMATCH);
    }

    @Override
    public final boolean learns() {
        return false;
    }

    @Override
    public final Optional<String> objection(Design design, Settings settings) {
        if (settings.has(MISMATCH) && settings.given().size() > 1) {
            return Optional.of("mismatch takes the place of its other parameters, so it must be given alone.");
        }
        return Stream.of(ATTENTION, MISMATCH)
                .filter(list -> settings.has(list)
                        && (settings.numbers(list).length != design.features()
                                || (list.equals(ATTENTION) && Sums.of(settings.numbers(list)) == 0)))
                .findFirst()
                .map(list -> list.name() + " needs a value for each of the " + design.features() + " features"
                        + (list.equals(ATTENTION) ? ", not all 0." : "."));
    }

    @Override
    public final String method(Design design, Schedule schedule, Settings settings) {
        return "A category's strength was the summed similarity to " + remembered()
                + (settings.has(MISMATCH)
                        ? ", multiplied over features with mismatch similarities " + settings.text(MISMATCH) + "."
                        : ", with features scaled from 0 to 1, sensitivity " + settings.describe(SENSITIVITY)
                                + ", attention "
                                + (settings.has(ATTENTION) ? settings.text(ATTENTION) : "drawn from Dirichlet(1)")
                                + ", r = " + settings.text(METRIC) + " and p = " + settings.text(DECAY) + ".");
    }

    @Override
    public final Population populate(Design design, Schedule schedule, Cohort cohort) {
        List<Trace> memory = memory(design);
        double[][] stimuli = design.stimuli().stream().map(design::scaled).toArray(double[][]::new);
        double r = cohort.settings().number(METRIC);
        double p = cohort.settings().number(DECAY);
        double[][][] strengths = new double[stimuli.length][design.categories().size()][cohort.size()];
        double[] exponents = new double[memory.size()];
        for (int learner = 0; learner < cohort.size(); learner++) {
            double[] weights = weights(cohort, learner, design.features());
            double c = cohort.settings().has(MISMATCH) ? 1 : cohort.value(SENSITIVITY, learner);
            for (int s = 0; s < stimuli.length; s++) {
                double least = Double.POSITIVE_INFINITY; // taken out, so that the nearest trace cannot underflow
                for (int t = 0; t < exponents.length; t++) {
                    exponents[t] = c * power(distance(stimuli[s], memory.get(t).features(), weights, r), p / r);
                    least = Math.min(least, exponents[t]);
                }
                double sum = 0;
                for (int t = 0; t < exponents.length; t++) {
                    double similarity = memory.get(t).strength() * StrictMath.exp(least - exponents[t]);
                    strengths[s][memory.get(t).category()][learner] += similarity;
                    sum += similarity;
                }
                for (double[] category : strengths[s]) {
                    category[learner] /= sum;
                }
            }
        }
        return Population.sampled(strengths, new double[0][][], Effort.untrained(cohort.size()));
    }

    /** The context model's product of similarities is exp(-Σ -ln(s_i) |x_i - m_i|). Normalized exponential draws are Dirichlet(1). */
    private static double[] weights(Cohort cohort, int learner, int features) {
        Settings settings = cohort.settings();
        if (settings.has(MISMATCH)) {
            return Arrays.stream(settings.numbers(MISMATCH))
                    .map(similarity -> -StrictMath.log(Math.max(LEAST_SIMILARITY, similarity)))
                    .toArray();
        }
        Draws draws = cohort.seed(learner).child(ATTENTION.name()).draws();
        double[] amounts = settings.has(ATTENTION)
                ? settings.numbers(ATTENTION)
                : DoubleStream.generate(() -> -StrictMath.log(1 - draws.uniform()))
                        .limit(features)
                        .toArray();
        double total = Sums.of(amounts);
        return Arrays.stream(amounts).map(amount -> amount / total).toArray();
    }

    private static double distance(double[] x, double[] trace, double[] weights, double r) {
        double sum = 0;
        for (int i = 0; i < x.length; i++) {
            sum += weights[i] * power(Math.abs(x[i] - trace[i]), r);
        }
        return sum;
    }

    private static double power(double base, double exponent) {
        return exponent == 1 ? base : StrictMath.pow(base, exponent);
    }
}
