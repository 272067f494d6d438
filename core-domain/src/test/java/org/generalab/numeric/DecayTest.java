package org.generalab.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecayTest {
    @Test
    void matchesStrictMath() {
        for (double x = -60; x < 60; x += 0.0037) {
            double decay = Decay.power(Decay.root(x));
            assertThat(1 / (1 + decay)).isCloseTo(1 / (1 + StrictMath.exp(-x)), within(1e-13));
            assertThat(x < 0 ? 0 : decay - StrictMath.exp(-x)).isCloseTo(0, within(1e-13));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {100, 500, 1e4, 1e9, 1e12, 1e18, 1e300})
    void saturatesFarOut(double x) {
        assertThat(Decay.power(Decay.root(x))).isBetween(0.0, 1e-17);
        assertThat(Decay.power(Decay.root(-x))).isGreaterThan(1e17);
    }
}
