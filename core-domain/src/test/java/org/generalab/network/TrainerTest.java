package org.generalab.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.generalab.testing.Reference.numbers;
import static org.generalab.testing.Reference.rows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.learning.Order;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Rows;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Settings;
import org.generalab.study.Outcomes;
import org.generalab.study.Training;
import org.generalab.study.describe.Train;
import org.generalab.testing.Fixtures;
import org.generalab.testing.Reference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class TrainerTest {
    private static final Seed SEED = new Seed(7);

    static Stream<JsonNode> jax() {
        return Reference.cases("backprop");
    }

    static Stream<JsonNode> numpy() {
        return Reference.cases("peak_shift");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("jax")
    void matchesAutomaticDifferentiation(JsonNode example) {
        double[][] inputs = rows(example.get("patterns"));
        Lesson lesson = new Lesson(
                inputs,
                rows(example.get("targets")),
                Order.FIXED,
                Stop.afterTrials(example.get("epochs").asLong() * inputs.length));
        for (JsonNode network : example.get("networks")) {
            Trainer trainer = new Trainer(new Architecture(
                    Unit.LOGISTIC, 4, network.at("/initial/hidden").size(), 1));
            double[] weights = trainer.train(
                            List.of(new Network(
                                    numbers(network.get("initial")),
                                    SEED,
                                    example.get("rate").asDouble(),
                                    0)),
                            lesson)
                    .get(0)
                    .weights();
            assertThat(weights).containsExactly(numbers(network.get("final")), within(1e-9));
            assertThat(outputs(trainer, weights, inputs))
                    .containsExactly(numbers(network.get("outputs")), within(1e-9));
        }
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("numpy")
    void matchesThePeakShiftReplication(JsonNode example) {
        double[][] probes = rows(example.get("testInputs"));
        Unit unit = Unit.valueOf(example.get("unit").asString().toUpperCase(Locale.ROOT));
        Trainer trainer = new Trainer(
                new Architecture(
                        unit, probes[0].length, example.get("hiddenUnits").asInt(), 1),
                example.get("trainBias").asBoolean());
        double[] weights = weights(example.get("initial"));
        for (JsonNode phase : example.get("phases")) {
            double[][] inputs = rows(phase.get("inputs"));
            long epochs = 0;
            for (JsonNode checkpoint : phase.get("checkpoints")) {
                Stop stop = checkpoint.has("stopAtSse")
                        ? new Stop(Stop.Measure.SSE, checkpoint.get("stopAtSse").asDouble(), 1_000_000)
                        : Stop.afterTrials((checkpoint.get("stopAtEpoch").asLong() - epochs) * inputs.length);
                Trained trained = trainer.train(
                                List.of(new Network(
                                        weights,
                                        SEED,
                                        example.get("learningRate").asDouble(),
                                        0)),
                                new Lesson(inputs, rows(phase.get("targets")), Order.FIXED, stop))
                        .get(0);
                weights = trained.weights();
                epochs += trained.presentations() / inputs.length;
                assertThat(epochs).isEqualTo(checkpoint.get("epochs").asLong());
                assertThat(weights).containsExactly(weights(checkpoint), within(1e-9));
                assertThat(outputs(trainer, weights, probes))
                        .containsExactly(numbers(checkpoint.get("testOutputs")), within(1e-9));
            }
        }
    }

    private static double[] weights(JsonNode state) {
        List<JsonNode> parts = new ArrayList<>();
        for (int j = 0; j < state.path("hiddenWeights").size(); j++) {
            parts.addAll(List.of(
                    state.get("hiddenWeights").get(j), state.get("hiddenBiases").get(j)));
        }
        parts.addAll(List.of(state.get("outputWeights"), state.get("outputBias")));
        return parts.stream()
                .flatMapToDouble(part -> Arrays.stream(numbers(part)))
                .toArray();
    }

    private static double[] outputs(Trainer trainer, double[] weights, double[][] patterns) {
        return Arrays.stream(trainer.respond(List.of(weights), patterns))
                .mapToDouble(row -> row[0][0])
                .toArray();
    }

    /** The loss, from the definitions alone. */
    private static double loss(Architecture shape, double[] w, double[] x, double[] target) {
        DoubleUnaryOperator f = z -> shape.unit() == Unit.VALUE ? Math.exp(-Math.PI * z * z) : 1 / (1 + Math.exp(-z));
        double[] senders = shape.hidden() == 0
                ? x
                : IntStream.range(0, shape.hidden())
                        .mapToDouble(j -> f.applyAsDouble(net(w, j * (x.length + 1), x)))
                        .toArray();
        return Sums.of(target.length, k -> {
            double z = net(w, shape.hidden() * (x.length + 1) + k * (senders.length + 1), senders);
            return (Math.pow(target[k] - f.applyAsDouble(z), 2) + (shape.unit() == Unit.VALUE ? target[k] * z * z : 0))
                    / 2;
        });
    }

    private static double net(double[] w, int first, double[] x) {
        return w[first + x.length] + Sums.of(x.length, i -> w[first + i] * x[i]);
    }

    @ParameterizedTest
    @CsvSource({
        "LOGISTIC,0,1,0",
        "LOGISTIC,3,1,0",
        "LOGISTIC,5,3,0.7",
        "LOGISTIC,0,3,0.7",
        "VALUE,0,1,0",
        "VALUE,3,1,0.7",
        "VALUE,2,3,0"
    })
    void descendsTheFiniteDifferenceGradient(Unit unit, int hidden, int outputs, double momentum) {
        Draws draws = SEED.draws();
        Architecture shape = new Architecture(unit, 7, hidden, outputs);
        double[][] inputs = Stream.generate(() ->
                        DoubleStream.generate(() -> draws.symmetric(1)).limit(7).toArray())
                .limit(9)
                .toArray(double[][]::new);
        double[][] targets = Stream.generate(() -> DoubleStream.generate(() -> draws.below(2))
                        .limit(outputs)
                        .toArray())
                .limit(9)
                .toArray(double[][]::new);
        Network start = new Network(shape.randomWeights(draws, 0.5, 0.5), SEED, 0.05, momentum);
        double[] w = start.weights().clone();
        double[] velocity = new double[w.length];
        for (int t = 0; t < 13; t++) {
            for (int i = 0; i < w.length; i++) {
                double[] up = w.clone();
                double[] down = w.clone();
                up[i] += 1e-6;
                down[i] -= 1e-6;
                velocity[i] = momentum * velocity[i]
                        - 0.05
                                * (loss(shape, up, inputs[t % 9], targets[t % 9])
                                        - loss(shape, down, inputs[t % 9], targets[t % 9]))
                                / 2e-6;
            }
            Arrays.setAll(w, i -> w[i] + velocity[i]);
        }
        Trainer trainer = new Trainer(shape);
        assertThat(trainer.train(List.of(start), new Lesson(inputs, targets, Order.FIXED, Stop.afterTrials(13)))
                        .get(0)
                        .weights())
                .containsExactly(w, within(1e-8));
    }

    @ParameterizedTest
    @EnumSource(Stop.Measure.class)
    void aNetworkDoesNotDependOnItsNeighbours(Stop.Measure measure) {
        NetworkSetup setup = new NetworkSetup(Fixtures.MEDIN, new Settings(Map.of("hidden", "2", "momentum", "0.5")));
        Lesson lesson = setup.lesson(
                Order.SHUFFLED, measure == Stop.Measure.NONE ? Stop.afterTrials(203) : new Stop(measure, 0.2, 1200));
        List<Network> networks = IntStream.range(0, 700)
                .mapToObj(i -> setup.network(SEED.child(i)))
                .toList();
        List<Trained> together = setup.trainer().train(networks, lesson);
        assertThat(together.stream().map(Trained::presentations).distinct().count() > 1)
                .isEqualTo(measure != Stop.Measure.NONE);
        for (int i = 0; i < networks.size(); i += 23) {
            assertThat(setup.trainer().train(List.of(networks.get(i)), lesson).get(0))
                    .usingRecursiveComparison()
                    .isEqualTo(together.get(i));
        }
    }

    @Test
    void dealsEveryOrderEquallyOftenAndKeepsPatternsWhole() {
        double[][] inputs = {{0, -1, 0.25}, {1, -1, 0.5}, {0, 1, 7}, {1, 1, -3}};
        Deck deck = new Deck(
                new Lesson(inputs, new double[][] {{1}, {0}, {0}, {1}}, Order.SHUFFLED, Stop.afterTrials(4)),
                new Rows(8, Batch.LANES));
        IntStream.range(0, Batch.LANES).forEach(lane -> deck.load(lane, SEED.child(lane)));
        double[][] hands = ((Signal.Own) deck.input).values();
        Map<String, Integer> orders = new HashMap<>();
        for (int epoch = 0; epoch < 150; epoch++) {
            String[] seen = Collections.nCopies(Batch.LANES, "").toArray(String[]::new);
            for (int position = 0; position < 4; position++) {
                deck.deal(position, Batch.LANES);
                for (int lane = 0; lane < Batch.LANES; lane++) {
                    int p = (int) (hands[0][lane] + hands[1][lane] + 1);
                    assertThat(hands[2][lane]).isEqualTo(inputs[p][2]);
                    assertThat(deck.targets[0][lane]).isEqualTo(p % 3 == 0 ? 1 : 0);
                    seen[lane] += p;
                }
            }
            Arrays.stream(seen).forEach(order -> orders.merge(order, 1, Integer::sum));
        }
        assertThat(orders)
                .hasSize(24)
                .allSatisfy((order, count) -> assertThat(count).isBetween(1450, 1750)); // 1,600 ± 39
    }

    @ParameterizedTest
    @CsvSource({"'network:hidden=0,max-epochs=50',0,300", "'network:hidden=0,unit=value,rate=5',300,0"})
    void failuresAreCountedAndNeverAveraged(String model, int diverged, int unfinished) {
        Train.Outcome outcome = new Train(Fixtures.lab())
                .run(Fixtures.MEDIN, Fixtures.lab().choose(model), Training.TO_CRITERION, 300, 1);
        assertThat(outcome.outcomes()).isEqualTo(new Outcomes(300, 0, diverged, unfinished, null));
        assertThat(outcome.meanSquaredError()).isNull();
        assertThat(outcome.profiles()).isEmpty();
        assertThat(outcome.learningCurve()).isEmpty();
    }

    @Test
    void learnsThreeCategoriesOfGradedFeatures() {
        List<Design.Item> items = IntStream.range(0, 6)
                .mapToObj(i -> new Design.Item(Stimulus.graded(100.0 * i, 5), i / 2))
                .toList();
        Design design = Design.of(
                List.of("low", "mid", "high"),
                items,
                List.of(Stimulus.graded(50, 5), Stimulus.graded(250, 5), Stimulus.graded(450, 5)));
        Train.Outcome outcome = new Train(Fixtures.lab())
                .run(design, Fixtures.lab().choose("network:hidden=6"), Training.TO_CRITERION, 50, 1);
        assertThat(outcome.profiles().get(0).profile()).hasToString("low|mid|high");
        assertThat(outcome.profiles().get(0).share()).isEqualTo(1);
    }
}
