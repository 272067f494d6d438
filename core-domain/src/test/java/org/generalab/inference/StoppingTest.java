package org.generalab.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.generalab.comparison.Criterion;
import org.generalab.numeric.Seed;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoppingTest {
    private static final int TRIALS = 12;

    private static double chance(int trial) {
        return 0.45 + 0.04 * trial;
    }

    /** The expected error on each trial, summed over every possible run of answers. */
    private static double[] exact(Criterion criterion) {
        double[] errors = new double[TRIALS];
        for (int run = 0; run < 1 << TRIALS; run++) {
            boolean[] right = new boolean[TRIALS];
            double probability = 1;
            for (int t = 0; t < TRIALS; t++) {
                right[t] = ((run >> t) & 1) == 1;
                probability *= right[t] ? chance(t) : 1 - chance(t);
            }
            int met = criterion.firstMet(right);
            for (int t = 0; t < (met < 0 ? TRIALS : met); t++) {
                errors[t] += right[t] ? 0 : probability;
            }
        }
        return errors;
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "3", "4", "3/4", "1/4", "5/7", "6/8", "20"})
    void givesTheExpectedErrors(String text) {
        Criterion criterion = Criterion.parse(text);
        int learners = 4000;
        double[] errors = new double[TRIALS];
        for (int l = 0; l < learners; l++) {
            Stopping stopping = new Stopping(criterion, new Seed(1).child(l));
            for (int t = 0; t < TRIALS; t++) {
                errors[t] += (1 - stopping.answer(chance(t))) / learners;
            }
        }
        assertThat(errors).containsExactly(exact(criterion), within(0.004));
    }
}
