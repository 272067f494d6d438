package org.generalab.cognitive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Schedule;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Seed;
import org.generalab.testing.Fixtures;
import org.generalab.testing.Reference;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Every trial of the reference cases, to 1e-9. Where catlearn departs from a paper, the case holds the paper's values. */
class ReferenceCasesTest {
    private static Stimulus pattern(JsonNode x, int features) {
        return Stimulus.ofBits(x.valueStream()
                .limit(features)
                .map(bit -> bit.asDouble() > 0 ? "1" : "0")
                .collect(Collectors.joining()));
    }

    /** The probability of the first category on each trial, before learning. Exemplars that a case lists are taught first. */
    private static double[] run(ChosenModel chosen, JsonNode example, int features) {
        Map<Stimulus, Integer> taught = new LinkedHashMap<>();
        JsonNode exemplars = example.at("/params/exemplars");
        IntStream.range(0, exemplars.size())
                .forEach(e -> taught.put(
                        pattern(exemplars.get(e), features),
                        example.at("/params/exemplar_categories/" + e).asInt()));
        List<JsonNode> trials = example.get("trials").valueStream().toList();
        trials.stream()
                .filter(trial -> trial.get("learn").asBoolean())
                .forEach(trial -> taught.put(
                        pattern(trial.get("x"), features), trial.get("category").asInt()));
        Design design = Design.of(
                Fixtures.AB,
                taught.entrySet().stream()
                        .map(item -> new Design.Item(item.getKey(), item.getValue()))
                        .toList(),
                List.of());
        List<Schedule.Step> steps = Stream.concat(
                        IntStream.range(0, exemplars.size()).mapToObj(e -> new Schedule.Step(e, true)),
                        trials.stream()
                                .map(trial -> new Schedule.Step(
                                        design.indexOf(pattern(trial.get("x"), features)),
                                        trial.get("learn").asBoolean())))
                .toList();
        Simulator simulator = new Simulator(chosen, design);
        double[] first = new double[trials.size()];
        simulator.run(
                simulator.cohort(new Seed(1), 0, 1),
                List.of(new Schedule.Sequence(steps)),
                IntStream.range(exemplars.size(), steps.size()).toArray(),
                (t, probabilities) -> first[t] = probabilities[0][0]);
        return first;
    }

    /** Each {key} in the text becomes that parameter of the case. */
    private static ChosenModel choose(String text, JsonNode example) {
        return Fixtures.lab()
                .choose(Pattern.compile("\\{(\\w+)}")
                        .matcher(text)
                        .replaceAll(key -> example.get("params")
                                .get(key.group(1))
                                .toString()
                                .replaceAll("[\\[\\]]", "")
                                .replace(',', '/')));
    }

    private static void assertMatches(String file, Function<JsonNode, ChosenModel> model) {
        assertThat(Reference.cases(file))
                .hasSize(2)
                .allSatisfy(example -> assertThat(run(
                                model.apply(example),
                                example,
                                example.at("/trials/0/x").size()))
                        .containsExactly(
                                example.at("/expected/prob")
                                        .valueStream()
                                        .mapToDouble(trial -> trial.get(0).asDouble())
                                        .toArray(),
                                within(1e-9)));
    }

    @Test
    void gcm() {
        assertMatches(
                "gcm",
                example -> choose(
                        "gcm:sensitivity={c},metric={r},decay={p},attention={attention},gamma={gamma},response-bias={bias}",
                        example));
    }

    @Test
    void alcove() {
        assertMatches(
                "alcove",
                example -> choose(
                        "alcove:sensitivity={c},gamma={phi},attention-rate={attention_rate},weight-rate={weight_rate}",
                        example));
    }

    @Test
    void sustain() {
        assertMatches(
                "sustain", example -> choose("sustain:focus={r},competition={beta},gamma={d},rate={eta}", example));
    }

    @Test
    void diva() {
        assertMatches(
                "diva",
                example -> new ChosenModel(
                        new Diva(unused -> DoubleStream.concat(
                                        Arrays.stream(Reference.numbers(example.at("/params/hidden_weights"))),
                                        Arrays.stream(Reference.numbers(example.at("/params/channel_weights"))))
                                .iterator()::nextDouble),
                        choose(
                                        "diva:rate={rate},focus={beta},gamma=1,scale=1,hidden="
                                                + example.at("/params/hidden_weights")
                                                        .size(),
                                        example)
                                .settings()));
    }

    /** One case squashes each output alone, which is no choice among categories, so both are checked by their outputs. */
    @Test
    void deltaRule() {
        assertThat(Reference.cases("lmsnet")).hasSize(2).allSatisfy(example -> {
            boolean context = example.at("/trials/0/x").size() == 5;
            double mostCuesOn = example.get("trials")
                    .valueStream()
                    .filter(trial -> trial.get("learn").asBoolean())
                    .mapToDouble(trial -> Sums.of(Reference.numbers(trial.get("x"))))
                    .max()
                    .orElseThrow();
            ChosenModel chosen = choose(
                    "delta:cues=presence,gamma={theta},context=" + (context ? "on" : "off") + ",rate="
                            + example.at("/params/beta").asDouble() * mostCuesOn,
                    example);
            double theta = example.at("/params/theta").asDouble();
            assertThat(run(chosen, example, 4))
                    .containsExactly(
                            Arrays.stream(Reference.rows(example.at("/expected/activation")))
                                    .mapToDouble(o -> 1 / (1 + Math.exp(theta * (o[1] - o[0]))))
                                    .toArray(),
                            within(1e-9));
        });
    }
}
