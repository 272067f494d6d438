package org.generalab.learning;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.generalab.numeric.Curves;
import org.generalab.numeric.Lanes;
import org.generalab.numeric.Rows;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Prior;
import org.generalab.parameters.Settings;

/**
 * How a cohort's response strengths s become answers:
 *
 * <pre>P(k) = (1 - λ) bias_k s_k^γ / Σ bias s^γ + λ / K</pre>
 *
 * Every model shares it, since otherwise the readout, not the model, would decide a ranking.
 */
public final class ChoiceRule {
    public static final Parameter GAMMA = Parameter.number(
                    "gamma", "The power that graded strengths are raised to (ALCOVE's phi, SUSTAIN's d)", 0.01, 1000)
            .withPrior(Prior.logUniform(0.5, 32));
    public static final Parameter LAPSE = Parameter.number("lapse", "The share of answers that are guesses", 0, 1)
            .withPrior(Prior.uniform(0, 1));
    public static final Parameter BIAS = Parameter.list(
            "response-bias", "A weight for each category; by default equal, and never fitted", 0.001, 1000);

    private static final double GOLDEN_SECTION = 0.6180339887498949;

    private final int n;
    private final double[] biases;
    private final double[] gamma;
    private final double[] kept;
    private final double[] guess;
    private final double[] most;
    private final double[] total;
    private final double[][] probabilities;

    /** With no value for γ, members spread evenly over its prior, so that averaging integrates it out. With none for λ, there are no lapses. */
    public ChoiceRule(Cohort cohort, boolean graded, int categories) {
        n = cohort.size();
        biases = cohort.settings().has(BIAS) ? cohort.settings().numbers(BIAS) : new double[0];
        Rows rows = new Rows(categories + 5, n);
        gamma = rows.take();
        kept = rows.take();
        guess = rows.take();
        most = rows.take();
        total = rows.take();
        probabilities = rows.take(categories);
        Prior prior = requireNonNull(GAMMA.prior());
        double givenGamma = cohort.settings().number(GAMMA, Double.NaN);
        double givenLapse = cohort.settings().number(LAPSE, 0);
        for (int l = 0; l < n; l++) {
            double power = graded ? cohort.tried(GAMMA, l).orElse(givenGamma) : 1;
            gamma[l] = Double.isNaN(power) ? prior.at(evenly(cohort.member(l)))[0] : power;
            double lapse = cohort.tried(LAPSE, l).orElse(givenLapse);
            kept[l] = 1 - lapse;
            guess[l] = lapse / categories;
        }
    }

    /** The rule that only normalizes strengths. */
    static ChoiceRule plain(int lanes, int categories) {
        return new ChoiceRule(new Cohort(Settings.NONE, new Seed(0), 0, lanes), false, categories);
    }

    /** The settings that it adds to a model's own. */
    public static List<Parameter> parameters(boolean graded) {
        return graded ? List.of(GAMMA, LAPSE, BIAS) : List.of(LAPSE);
    }

    /** A quantile for a numbered member. Steps of the golden section cover 0 to 1 evenly, however many are taken. */
    static double evenly(long member) {
        double steps = 0.5 + GOLDEN_SECTION * (double) member;
        return steps - Math.floor(steps);
    }

    /** From the logarithms of the strengths to probabilities, both [category][lane], valid until the next call. None is below e^-45. */
    public double[][] apply(double[][] supports) {
        Curves.softmaxTerms(probabilities, supports, gamma, most, n);
        for (int k = 0; k < biases.length; k++) {
            Lanes.scale(probabilities[k], biases[k], n);
        }
        Lanes.sum(total, probabilities, n);
        share(total, kept, n);
        for (double[] category : probabilities) {
            Lanes.multiplyAdd(category, guess, category, total, n);
        }
        return probabilities;
    }

    /** The same for one stimulus of a population, whose members from {@code first} on fill the lanes. */
    public double[][] apply(Population population, int stimulus, int first) {
        for (int k = 0; k < probabilities.length; k++) {
            System.arraycopy(population.strengths()[stimulus][k], first, probabilities[k], 0, n);
            Curves.log(probabilities[k], probabilities[k], n);
        }
        return apply(probabilities);
    }

    private static void share(double[] total, double[] kept, int n) {
        for (int l = 0; l < n; l++) {
            total[l] = kept[l] / total[l];
        }
    }

    /** One lane's answer, given a uniform draw. */
    public static int answer(double[][] probabilities, int lane, double draw) {
        int category = 0;
        double below = probabilities[0][lane];
        while (draw >= below && category < probabilities.length - 1) {
            below += probabilities[++category][lane];
        }
        return category;
    }
}
