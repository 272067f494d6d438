package org.generalab.cognitive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.generalab.experiment.Design;
import org.generalab.experiment.Sums;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Cohort;
import org.generalab.learning.Order;
import org.generalab.learning.Population;
import org.generalab.learning.Schedule;
import org.generalab.numeric.Seed;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.Test;

class CognitiveModelsTest {
    private static final Design FIVE_FOUR =
            Fixtures.design("1110 1010 1011 1101 0111", "1100 0110 0001 0000", "1001 1000 1111 0010 0101 0011 0100");

    private static Population populate(String model, Design design, int learners) {
        ChosenModel chosen = Fixtures.lab().choose(model);
        return chosen.populate(
                design,
                new Schedule.ToCriterion(Order.SHUFFLED),
                new Cohort(chosen.settings(), new Seed(1), 0, learners));
    }

    private static double[] first(String model, Design design, int learners) {
        return Arrays.stream(populate(model, design, learners).strengths())
                .mapToDouble(stimulus -> Sums.mean(stimulus[0]))
                .toArray();
    }

    /** Medin et al. (1982), Table 3, and Medin and Schaffer (1978), Table 4. */
    @Test
    void theContextModelGivesThePrintedPredictions() {
        assertThat(first("gcm:mismatch=0.52/0.4/0.32/0.06", Fixtures.MEDIN, 1))
                .containsExactly(
                        new double[] {.85, .86, .76, .73, .15, .14, .24, .27, .56, .54, .73, .66, .46, .44, .34, .27},
                        within(0.0051));
        assertThat(first("gcm:mismatch=0/0.2/0.1/0.4", FIVE_FOUR, 1))
                .containsExactly(
                        new double[] {.93, .99, .99, .73, .70, .35, .28, .01, .01, .81, .55, .95, .19, .24, .48, .10},
                        within(0.0051));
    }

    @Test
    void prototypeByHand() {
        // The prototypes are (1, ½) and (0, 0), so 01 is ¾ from the first and ½ from the second.
        assertThat(first("prototype:sensitivity=4,attention=1/1", Fixtures.design("10 11", "00", "01"), 1)[3])
                .isCloseTo(1 / (1 + Math.E), within(1e-12));
    }

    @Test
    void ruleByHand() {
        // With a high power the rule is x1, and 011 is its exception. Of the subsets with x1, {x1, x2}, {x1, x3} and
        // all
        // three match no B item, and {x1, x2} alone also matches 010.
        double[] shares = first("rule:power=100", Fixtures.design("100 101 110 011", "000", "010 001 111"), 6000);
        assertThat(shares).containsExactly(new double[] {1, 1, 1, 1, 0, 1.0 / 3, 1.0 / 3, 1}, within(0.02));
    }
}
