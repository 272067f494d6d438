package org.generalab.learning;

/**
 * The one readout of every graded model: P(k) = s_k^γ / Σ s^γ, with γ log-uniform on [0.5, 32]. Without a common rule
 * the readout, not the model, would decide a ranking.
 */
public final class ChoiceRule {
    public static final Parameter.Prior GAMMA = new Parameter.Prior(0.5, 32);

    private static final double GOLDEN_SECTION = 0.6180339887498949;

    private ChoiceRule() {}

    /** The γ of a numbered member. Steps of the golden section cover the prior evenly, so averaging over members integrates γ out. */
    public static double gamma(long member) {
        double quantile = (0.5 + GOLDEN_SECTION * (double) member) % 1;
        return GAMMA.at(quantile);
    }

    /** Fills {@code probabilities} from one member's strengths, given as [category][member]. */
    public static void apply(double[][] strengths, int member, double gamma, double[] probabilities) {
        double most = 0;
        for (double[] category : strengths) {
            most = Math.max(most, category[member]);
        }
        double sum = 0;
        for (int k = 0; k < probabilities.length; k++) {
            double strength = strengths[k][member];
            probabilities[k] = strength == most ? 1 : StrictMath.pow(strength / most, gamma);
            sum += probabilities[k];
        }
        for (int k = 0; k < probabilities.length; k++) {
            probabilities[k] /= sum;
        }
    }
}
