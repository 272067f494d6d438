package org.generalab.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class ElementaryTest {
    @Test
    void followsStrictMath() {
        Draws draws = new Seed(1).draws();
        for (int i = 0; i < 20_000; i++) {
            double x = draws.symmetric(i % 2 == 0 ? 690 : 2);
            double power = StrictMath.exp(x);
            assertThat(Elementary.exp(x) / power).isCloseTo(1, within(1e-15));
            assertThat(Elementary.log(power))
                    .isCloseTo(StrictMath.log(power), within(1e-15 * Math.max(1, Math.abs(x))));
        }
    }

    @Test
    void hasNoInfinitiesAtTheEdges() {
        assertThat(Elementary.log(0)).isEqualTo(Elementary.LOG_OF_ZERO);
        assertThat(Elementary.log(1)).isZero();
        assertThat(Elementary.exp(0)).isOne();
        assertThat(Elementary.exp(1e9)).isFinite();
        assertThat(Elementary.logMeanExp(new double[] {-1e5, -1e5 + Math.log(3)}))
                .isCloseTo(-1e5 + Math.log(2), within(1e-9));
    }
}
