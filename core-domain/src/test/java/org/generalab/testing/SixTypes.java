package org.generalab.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.generalab.cognitive.Alcove;
import org.generalab.cognitive.Diva;
import org.generalab.cognitive.Sustain;
import org.generalab.comparison.Course;
import org.generalab.comparison.Criterion;
import org.generalab.comparison.Rehearsal;
import org.generalab.experiment.Design;
import org.generalab.experiment.Phase;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.inference.CurveLoss;
import org.generalab.inference.ParameterSpace;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Schedule;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Values;
import org.generalab.study.Workers;
import org.generalab.study.fit.Fitter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The job of fitting a model to the six learning curves of Nosofsky et al. (1994), on 100 given trial orders. */
public record SixTypes(JsonNode job, List<CurveLoss> curves, ParameterSpace space) {
    public static SixTypes read(Path file, String model) {
        JsonNode job = new JsonMapper().readTree(file);
        ChosenModel chosen = ChosenModel.parse(model + ":lapse=0", List.of(new Alcove(), new Sustain(), new Diva()));
        List<CurveLoss> curves = new ArrayList<>();
        for (int type = 0; type < 6; type++) {
            Design design = design(job, type);
            Course course = new Course(design, Phase.TRAIN, Criterion.USUAL, null, 256, 16);
            List<Rehearsal> orders = job.get("order_by_learner")
                    .valueStream()
                    .map(order -> new Rehearsal(
                            course,
                            new Schedule.Sequence(order.asString()
                                    .chars()
                                    .mapToObj(digit -> new Schedule.Step(digit - '0', true))
                                    .toList()),
                            IntStream.range(0, 256).toArray()))
                    .toList();
            Simulator simulator = new Simulator(chosen, design);
            double[] observed = Reference.numbers(job.get("human_error").get(type));
            curves.add(new CurveLoss(simulator, simulator.members(new Seed(1), 1), orders, unused -> observed));
        }
        return new SixTypes(job, curves, ParameterSpace.of(chosen, design(job, 0)));
    }

    private static Design design(JsonNode job, int type) {
        return Design.of(
                List.of("A", "B"),
                IntStream.range(0, 8)
                        .mapToObj(s -> new Design.Item(
                                Stimulus.ofBits(s, 3),
                                job.get("category_by_type").get(type).get(s).asInt()))
                        .toList(),
                List.of());
    }

    /** The values that catlearn's ALCOVE curves were made with. */
    public Values published() {
        Function<String, double[]> value = key -> Reference.numbers(job.at("/standard/params/" + key));
        return new Values(Map.of(
                "sensitivity",
                value.apply("c"),
                "gamma",
                value.apply("phi"),
                "attention-rate",
                value.apply("attention_rate"),
                "weight-rate",
                value.apply("weight_rate")));
    }

    /** The least summed squared error that the fitter finds. */
    public double fit(long seed) {
        return Sums.of(new Fitter(space, curves, true, Workers.SERIAL)
                .fit(List.of(), new Seed(seed))
                .losses());
    }
}
