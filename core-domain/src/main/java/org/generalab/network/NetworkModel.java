package org.generalab.network;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Text;
import org.generalab.learning.Cohort;
import org.generalab.learning.Effort;
import org.generalab.learning.Ending;
import org.generalab.learning.Model;
import org.generalab.learning.Parameter;
import org.generalab.learning.Population;
import org.generalab.learning.Schedule;
import org.generalab.learning.Settings;
import org.jspecify.annotations.Nullable;

/** Networks trained by backpropagation from random initial weights. */
public final class NetworkModel implements Model {
    /** Given initial weights, to which each learner adds its own Gaussian noise. */
    public record Origin(String description, double[] weights, double noise) {}

    private final @Nullable Origin origin;

    public NetworkModel() {
        this.origin = null;
    }

    /** Networks that start from given weights instead of random ones. */
    public NetworkModel(Origin origin) {
        this.origin = origin;
    }

    @Override
    public String name() {
        return "network";
    }

    @Override
    public String summary() {
        return "A feed-forward network of logistic or value units, trained by online backpropagation";
    }

    @Override
    public List<Parameter> parameters() {
        return NetworkSetup.PARAMETERS;
    }

    @Override
    public String method(Design design, Schedule schedule, Settings settings) {
        NetworkSetup setup = new NetworkSetup(design, settings);
        return (origin == null
                        ? setup.describe()
                        : setup.describe(origin.description()
                                + (origin.noise() > 0
                                        ? " plus Gaussian noise of SD " + Text.plain(origin.noise())
                                        : "")))
                + " " + schedule.describe()
                + (schedule instanceof Schedule.ToCriterion ? " " + setup.describeCriterion() : "") + ".";
    }

    @Override
    public Population populate(Design design, Schedule schedule, Cohort cohort) {
        NetworkSetup setup = new NetworkSetup(design, cohort.settings());
        List<Network> networks = IntStream.range(0, cohort.size())
                .mapToObj(i -> origin == null
                        ? setup.network(cohort.seed(i))
                        : setup.network(origin.weights(), origin.noise(), cohort.seed(i)))
                .toList();
        Trainer trainer = setup.trainer();
        List<Trained> trained;
        double[][][] trialOutputs = new double[0][][];
        if (schedule instanceof Schedule.Sequence sequence) {
            double[][] inputs = setup.inputs(design.stimuli());
            Trainer.Replay replay = trainer.replay(
                    networks,
                    sequence.steps().stream()
                            .map(step -> inputs[step.stimulus()])
                            .toArray(double[][]::new),
                    sequence.steps().stream()
                            .map(step -> step.teaches()
                                    ? setup.target(design.training()
                                            .get(step.stimulus())
                                            .category())
                                    : new double[0])
                            .toArray(double[][]::new));
            trained = replay.trained();
            trialOutputs = ofFinished(replay.outputs(), trained);
        } else if (schedule instanceof Schedule.FixedLength fixed) {
            trained = trainer.train(networks, setup.lesson(fixed.order(), Stop.afterTrials(fixed.trials())));
        } else {
            trained = trainer.train(
                    networks,
                    setup.lesson(
                            ((Schedule.ToCriterion) schedule).order(),
                            setup.criterion(design.epoch().size())));
        }
        List<double[]> weights =
                trained.stream().filter(Trained::finished).map(Trained::weights).toList();
        double[][][] outputs = trainer.respond(weights, setup.inputs(design.stimuli()));
        return Population.sampled(
                setup.strengths(outputs),
                setup.strengths(trialOutputs),
                effort(trained, design.epoch().size() * setup.architecture().outputs()));
    }

    private static double[][][] ofFinished(double[][][] outputs, List<Trained> trained) {
        int[] kept = IntStream.range(0, trained.size())
                .filter(i -> trained.get(i).finished())
                .toArray();
        if (kept.length < trained.size()) {
            for (double[][] trial : outputs) {
                Arrays.setAll(
                        trial,
                        k -> Arrays.stream(kept).mapToDouble(i -> trial[k][i]).toArray());
            }
        }
        return outputs;
    }

    private static Effort effort(List<Trained> trained, int errorsPerEpoch) {
        int[] endings = new int[Ending.values().length];
        long presentations = 0;
        long memberPresentations = 0;
        double[] errorSums = new double[trained.isEmpty() ? 0 : trained.get(0).curve().length];
        for (Trained network : trained) {
            endings[network.ending().ordinal()]++;
            presentations += network.presentations();
            if (network.finished()) {
                memberPresentations += network.presentations();
                for (int c = 0; c < errorSums.length; c++) {
                    errorSums[c] += network.curve()[c];
                }
            }
        }
        return new Effort(
                trained.size(),
                endings[Ending.DIVERGED.ordinal()],
                endings[Ending.NEVER_REACHED_CRITERION.ordinal()],
                presentations,
                memberPresentations,
                Arrays.stream(errorSums).map(sum -> sum / errorsPerEpoch).toArray());
    }
}
