package org.generalab.gradient;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.network.InputCode;
import org.generalab.network.Unit;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.testing.Reference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

class GradientTest {
    private static final List<Double> EIGHT = List.of(1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0);

    @ParameterizedTest
    @EnumSource(InputCode.Shape.class)
    void codesMatchTheReplication(InputCode.Shape shape) {
        double[] expected = Reference.numbers(
                Reference.read("peak_shift").get("encodingsAtInput20").get(shape.label()));
        assertThat(new InputCode(shape, 5, false, 40).encode(20)).containsExactly(expected, within(1e-12));
        assertThat(new InputCode(shape, 25, true, 40).encode(20)).containsExactly(expected, within(1e-12));
    }

    @Test
    void stimuliMeansAndModesMatchTheReplication() {
        Dimension dimension = new Dimension(EIGHT, 5, 4.0);
        Discrimination paper = Discrimination.usual(
                Unit.VALUE, 0, new InputCode(InputCode.Shape.GAUSSIAN, 5, false, 40), 0.02, dimension);
        List<JsonNode> cases = Reference.cases("peak_shift")
                .filter(one -> one.get("name").asString().startsWith("paper"))
                .toList();
        assertThat(cases).hasSize(4).allSatisfy(example -> {
            assertThat(Stream.of(paper.pretrainingPatterns(), paper.trainingPatterns(), paper.testPatterns())
                            .flatMap(Arrays::stream)
                            .flatMapToDouble(Arrays::stream)
                            .toArray())
                    .containsExactly(
                            Stream.of("/phases/0/inputs", "/phases/1/inputs", "/testInputs")
                                    .flatMapToDouble(path -> Arrays.stream(Reference.numbers(example.at(path))))
                                    .toArray(),
                            within(1e-12));
            for (JsonNode checkpoint : example.at("/phases/1/checkpoints")) {
                Measures measures = Measures.of(Reference.numbers(checkpoint.get("testOutputs")), dimension);
                assertThat(measures.mean())
                        .isCloseTo(checkpoint.get("gradientMean").asDouble(), within(1e-9));
                assertThat(measures.mode())
                        .isEqualTo(checkpoint.get("gradientMode").asDouble());
            }
        });
    }

    @Test
    void shiftsAreSignedAwayFromSMinusOverEqualRanges() {
        double[] responses = {90, 10, 10, 20, 50, 100, 100, 40};
        assertThat(Measures.of(responses, new Dimension(EIGHT, 5, 4.0)))
                .isEqualTo(new Measures(
                        2090.0 / 420, 6.5, 2, 2090.0 / 420 - 5, 1.5, (80 - 40.0 / 3) / (80 + 40.0 / 3), false));
        assertThat(Measures.of(responses, new Dimension(EIGHT, 5, 6.0)).peakShift())
                .isEqualTo(-1.5);
        assertThat(Measures.of(responses, new Dimension(EIGHT, 7, null)).peakShift())
                .isEqualTo(0.5);
    }

    @Test
    void flagsEdgesAndLeavesUndefinedMeasuresOut() {
        Dimension dimension = new Dimension(EIGHT, 5, 4.0);
        assertThat(Measures.of(new double[] {0, 0, 0, 0, 1, 2, 3, Double.NaN}, dimension)
                        .peakAtEdge())
                .isTrue();
        assertThat(Measures.of(new double[8], dimension)).isEqualTo(new Measures(null, 4.5, 8, null, -0.5, null, true));
        assertThat(Measures.of(new double[] {-9, 0, 0, 0, 5, 2, 3, 1}, dimension)
                        .mean())
                .isNull();
    }

    @Test
    void fitsTheRightLevelAndNeverASlopeBelowZero() {
        List<double[]> levels = List.of(new double[] {0, 0.5, 1, 0.5, 0}, new double[] {0, 0.1, 0.6, 1, 0.3});
        GradientFit fit = GradientFit.of(new double[] {10, 18, 58, 90, 34}, levels);
        assertThat(new double[] {fit.level(), fit.a(), fit.b(), fit.heldOutRmse()})
                .containsExactly(new double[] {1, 10, 80, 0}, within(1e-9));
        assertThat(GradientFit.of(new double[] {9, 5, 1, 1, 9}, levels).b()).isZero();
        // Leaving one out of a mean inflates each residual by n / (n - 1).
        assertThat(GradientFit.flat(new double[] {1, 1, 3, 3}).heldOutRmse()).isCloseTo(4.0 / 3, within(1e-12));
    }

    @Test
    void clustersByShapeAndNotByLevel() {
        Draws draws = new Seed(1).draws();
        List<double[]> gradients = IntStream.range(0, 15)
                .mapToObj(i -> IntStream.range(0, 7)
                        .mapToDouble(x -> 40.0 * i + draws.gaussian() + 10 * (i % 3 == 0 ? x : -Math.abs(x - 3)))
                        .toArray())
                .toList();
        assertThat(GradientClusters.of(gradients))
                .hasSize(2)
                .last()
                .satisfies(members -> assertThat(members).containsExactlyInAnyOrder(0, 3, 6, 9, 12));
    }
}
