package org.generalab.inference;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Gamma;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Elementary;
import org.generalab.numeric.Lanes;

/**
 * Random-effects model selection (Stephan et al. 2009; Rigoux et al. 2014): people may differ in their model, with
 * frequencies r ~ Dirichlet(α).
 *
 * @param frequencies the expected r
 * @param exceedance the probability that each model is the commonest
 * @param omnibusRisk the probability that all are equally common
 */
public record Selection(double[] frequencies, double[] exceedance, double omnibusRisk) {
    private static final int NODES = 4000;

    /** From log evidences L, as [person][model], by iterating g_ik ∝ exp(L_ik + ψ(α_k)) and α_k = 1 + Σ_i g_ik. */
    public static Selection of(double[][] logEvidence) {
        int models = logEvidence[0].length;
        double[] alpha = new double[models];
        Arrays.fill(alpha, 1);
        for (int round = 0; round < 10_000; round++) {
            double[] next = new double[models];
            Arrays.fill(next, 1);
            double[] expected = expectedLogs(alpha);
            for (double[] person : logEvidence) {
                Lanes.multiplyAdd(next, next, posterior(plus(person, expected)), 1, models);
            }
            double change = Sums.squaredGap(next, alpha);
            System.arraycopy(next, 0, alpha, 0, models);
            if (change < 1e-20) {
                break;
            }
        }
        // F1 - F0, where F1 = Σ_i ln Σ_k exp(L_ik + E ln r_k) - KL(Dirichlet(α) || Dirichlet(1)).
        double[] expected = expectedLogs(alpha);
        double total = Sums.of(alpha);
        double divergence = Gamma.logGamma(total)
                - Gamma.logGamma(models)
                + Sums.of(models, k -> (alpha[k] - 1) * expected[k] - Gamma.logGamma(alpha[k]));
        double gain = Sums.of(
                        logEvidence.length,
                        i -> Elementary.logMeanExp(plus(logEvidence[i], expected))
                                + StrictMath.log(models)
                                - Elementary.logMeanExp(logEvidence[i]))
                - divergence;
        return new Selection(
                Arrays.stream(alpha).map(a -> a / total).toArray(), exceedance(alpha), 1 / (1 + StrictMath.exp(gain)));
    }

    /** Exceedance, allowing that the differences may be chance. */
    public double protectedExceedance(int model) {
        return (1 - omnibusRisk) * exceedance[model] + omnibusRisk / exceedance.length;
    }

    /** What BIC adds to -2 ln L. */
    public static double bicPenalty(double parameters, double observations) {
        return parameters * StrictMath.log(observations);
    }

    /** The probability of each model, from equal priors and one set of log evidences. */
    public static double[] posterior(double[] logEvidence) {
        double mean = Elementary.logMeanExp(logEvidence);
        return Arrays.stream(logEvidence)
                .map(log -> StrictMath.exp(log - mean) / logEvidence.length)
                .toArray();
    }

    private static double[] plus(double[] a, double[] b) {
        double[] sum = new double[a.length];
        Lanes.multiplyAdd(sum, a, b, 1, a.length);
        return sum;
    }

    private static double[] expectedLogs(double[] alpha) {
        double whole = Gamma.digamma(Sums.of(alpha));
        return Arrays.stream(alpha).map(a -> Gamma.digamma(a) - whole).toArray();
    }

    /** r is a set of Gamma(α_k) variables, normalized, so P(k is largest) = ∫ Π_{j≠k} F_j dF_k. */
    static double[] exceedance(double[] alpha) {
        double most = Arrays.stream(alpha).max().orElseThrow();
        double from = Math.max(0, most - 8 * Math.sqrt(most));
        double width = (most + 8 * Math.sqrt(most) + 20 - from) / (2 * NODES);
        double[][] below = new double[2 * NODES + 1][alpha.length];
        IntStream.range(0, below.length)
                .forEach(x -> Arrays.setAll(below[x], k -> Gamma.regularizedGammaP(alpha[k], from + x * width)));
        double[] largest = new double[alpha.length];
        for (int x = 1; x < below.length; x += 2) {
            for (int k = 0; k < alpha.length; k++) {
                double mass = below[x + 1][k] - below[x - 1][k];
                for (int j = 0; j < alpha.length; j++) {
                    mass *= j == k ? 1 : below[x][j];
                }
                largest[k] += mass;
            }
        }
        double total = Sums.of(largest);
        return Arrays.stream(largest).map(mass -> mass / total).toArray();
    }
}
