package org.generalab.study.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.LongStream;
import org.generalab.testing.Fixtures;
import org.generalab.testing.Reference;
import org.generalab.testing.SixTypes;
import org.junit.jupiter.api.Test;

class CurveFitTest {
    private final SixTypes types = SixTypes.read(Fixtures.shared("reference/alcove_nosof94.json"), "alcove");

    @Test
    void curvesMatchCatlearn() {
        for (int type = 0; type < 6; type++) {
            assertThat(types.curves().get(type).curves(List.of(types.published()))[0])
                    .containsExactly(Reference.numbers(types.job().at("/standard/mean_error/" + type)), within(1e-9));
        }
    }

    /** The best known error is 0.14202, and there is a local minimum at 0.53. */
    @Test
    void findsTheBestErrorFromEverySeed() {
        assertThat(LongStream.rangeClosed(1, 10)
                        .parallel()
                        .mapToDouble(types::fit)
                        .boxed()
                        .toList())
                .hasSize(10)
                .allMatch(sse -> sse <= 0.1425 && sse > 0.14);
    }
}
