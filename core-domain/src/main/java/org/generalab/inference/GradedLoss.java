package org.generalab.inference;

import java.util.Arrays;
import java.util.List;
import org.generalab.learning.Cohort;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Elementary;
import org.generalab.numeric.Lanes;
import org.generalab.parameters.Values;

/** An {@link AnswerLoss} that takes every member through the trials again for each candidate. */
final class GradedLoss extends AnswerLoss {
    /** Probabilities that can be multiplied before their product might underflow. */
    private static final int RUN = 12;

    GradedLoss(Simulator simulator, Cohort members, Scored scored) {
        super(simulator, members, scored);
    }

    @Override
    public double[] losses(List<Values> candidates, int[] folds) {
        double[] losses = new double[candidates.size()];
        int each = members.size();
        int batch = Simulator.batch(candidates.size(), each);
        for (int from = 0; from < losses.length; from += batch) {
            List<Values> tried = candidates.subList(from, Math.min(losses.length, from + batch));
            double[][] logs = logLikelihoods(members.trying(tried));
            for (int c = 0; c < tried.size(); c++) {
                double[] own = new double[each];
                for (int f = 0; f < FOLDS; f++) {
                    for (int m = 0; m < each && ((folds[from + c] >> f) & 1) == 1; m++) {
                        own[m] += logs[f][c * each + m];
                    }
                }
                losses[from + c] = -Elementary.logMeanExp(own);
            }
        }
        return losses;
    }

    @Override
    AnswerLoss with(Cohort others) {
        return new GradedLoss(simulator, others, scored);
    }

    @Override
    public Objective rough() {
        Cohort few = Objective.few(members, 1);
        return few.size() == members.size() ? this : with(few);
    }

    /** [fold][lane]. */
    private double[][] logLikelihoods(Cohort cohort) {
        int n = cohort.size();
        double[][] logs = new double[FOLDS][n];
        double[][] products = new double[FOLDS][n];
        Arrays.stream(products).forEach(product -> Arrays.fill(product, 1));
        int[] factors = new int[FOLDS];
        boolean[] diverged = simulator.run(cohort, List.of(scored.sequence()), scored.steps(), (i, probabilities) -> {
            int f = scored.folds()[i];
            Lanes.multiply(products[f], products[f], probabilities[scored.answers()[i]], n);
            if (++factors[f] % RUN == 0) {
                bank(logs[f], products[f]);
            }
        });
        for (int f = 0; f < FOLDS; f++) {
            bank(logs[f], products[f]);
            for (int l = 0; l < n; l++) {
                logs[f][l] = diverged[l] || Double.isNaN(logs[f][l]) ? Double.NEGATIVE_INFINITY : logs[f][l];
            }
        }
        return logs;
    }

    private static void bank(double[] log, double[] product) {
        for (int l = 0; l < log.length; l++) {
            log[l] += Elementary.log(product[l]);
            product[l] = 1;
        }
    }
}
