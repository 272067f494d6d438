package org.generalab.report.figure;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScaleTest {
    @Test
    void aShortAxisStillHasTwoLabels() {
        for (int low = 0; low < 60; low++) {
            for (int high = low + 1; high < 200; high++) {
                assertThat(new Scale(low, high, 0, 150, false).ticks(40))
                        .as("%d to %d", low, high)
                        .hasSizeBetween(2, 6);
            }
        }
    }
}
