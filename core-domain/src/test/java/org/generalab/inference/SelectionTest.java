package org.generalab.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.random.RandomDataGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.special.Beta;
import org.generalab.experiment.Profile;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.junit.jupiter.api.Test;

class SelectionTest {
    /** People who are certainly of one model each: so many of the first, of the second, and so on. */
    private static double[][] certain(int... counts) {
        return IntStream.range(0, counts.length)
                .boxed()
                .flatMap(m -> Collections.nCopies(
                        counts[m],
                        IntStream.range(0, counts.length)
                                .mapToDouble(k -> k == m ? 0 : -500)
                                .toArray())
                        .stream())
                .toArray(double[][]::new);
    }

    /** With certain people the variational answer is exact: r is Beta(8, 4), and the evidences are B(8, 4) and 2^-10. */
    @Test
    void certainPeopleGiveTheBetaPosterior() {
        Selection selection = Selection.of(certain(7, 3));
        double exceedance = 1 - Beta.regularizedBeta(0.5, 8, 4);
        double risk = 1 / (1 + Math.exp(Beta.logBeta(8, 4)) * 1024);
        assertThat(selection.frequencies()).containsExactly(new double[] {8 / 12.0, 4 / 12.0}, within(1e-9));
        assertThat(selection.exceedance()[0]).isCloseTo(exceedance, within(1e-5));
        assertThat(selection.omnibusRisk()).isCloseTo(risk, within(1e-6));
        assertThat(selection.protectedExceedance(0)).isCloseTo((1 - risk) * exceedance + risk / 2, within(1e-5));
    }

    @Test
    void exceedanceMatchesSampling() {
        double[] alpha = {1.2, 9, 7.5, 6};
        RandomDataGenerator random = new RandomDataGenerator(new Well19937c(1));
        double[] wins = new double[4];
        for (int i = 0; i < 40_000; i++) {
            double[] r = Arrays.stream(alpha).map(a -> random.nextGamma(a, 1)).toArray();
            wins[Profile.strongest(4, k -> r[k])] += 1 / 40_000.0;
        }
        assertThat(Selection.exceedance(alpha)).containsExactly(wins, within(0.01));
    }

    @Test
    void aConstantInOnePersonsEvidencesChangesNothing() {
        Draws draws = new Seed(1).draws();
        double[][] logs = Stream.generate(() -> DoubleStream.generate(() -> 3 * draws.gaussian())
                        .limit(3)
                        .toArray())
                .limit(20)
                .toArray(double[][]::new);
        Selection before = Selection.of(logs);
        Arrays.setAll(logs[4], k -> logs[4][k] + 10_000);
        Arrays.setAll(logs[5], k -> logs[5][k] - 10_000);
        Selection after = Selection.of(logs);
        assertThat(after.exceedance()).containsExactly(before.exceedance(), within(1e-8));
        assertThat(after.omnibusRisk()).isCloseTo(before.omnibusRisk(), within(1e-8));
    }

    @Test
    void equalEvidenceFavoursNobody() {
        Selection selection = Selection.of(new double[30][3]);
        assertThat(selection.protectedExceedance(0)).isCloseTo(1 / 3.0, within(1e-6));
        assertThat(selection.omnibusRisk()).isGreaterThan(0.5);
    }
}
