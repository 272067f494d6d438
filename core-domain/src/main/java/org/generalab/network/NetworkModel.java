package org.generalab.network;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Text;
import org.generalab.learning.Cohort;
import org.generalab.learning.Effort;
import org.generalab.learning.Ending;
import org.generalab.learning.Learners;
import org.generalab.learning.Model;
import org.generalab.learning.Order;
import org.generalab.learning.Population;
import org.generalab.learning.Schedule;
import org.generalab.learning.Shown;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Settings;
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
    public List<Parameter> free(Design design, Settings settings) {
        return origin == null ? new NetworkSetup(design, settings).free() : List.of();
    }

    @Override
    public boolean learns() {
        return true;
    }

    private List<Network> networks(NetworkSetup setup, Cohort cohort) {
        return IntStream.range(0, cohort.size())
                .mapToObj(i -> origin == null
                        ? setup.network(cohort, i)
                        : setup.network(origin.weights(), origin.noise(), cohort.seed(i)))
                .toList();
    }

    @Override
    public Function<Cohort, Learners> learners(Design design, Settings settings) {
        NetworkSetup setup = new NetworkSetup(design, settings);
        double[][] inputs = Shown.features(design, setup.lowestInput());
        double[][] targets = Shown.teachers(design, setup.architecture().outputs(), 0);
        return cohort -> new NetworkLearners(setup.trainer(), networks(setup, cohort), inputs, targets);
    }

    @Override
    public Population populate(Design design, Schedule schedule, Cohort cohort) {
        NetworkSetup setup = new NetworkSetup(design, cohort.settings());
        Trainer trainer = setup.trainer();
        Lesson lesson = lesson(setup, design, schedule);
        List<Trained> trained = trainer.train(networks(setup, cohort), lesson);
        List<double[]> weights =
                trained.stream().filter(Trained::finished).map(Trained::weights).toList();
        return Population.sampled(
                setup.strengths(trainer.respond(weights, setup.inputs(design.stimuli()))),
                effort(trained, lesson.patterns() * setup.architecture().outputs()));
    }

    private static Lesson lesson(NetworkSetup setup, Design design, Schedule schedule) {
        if (schedule instanceof Schedule.FixedLength fixed) {
            return setup.lesson(fixed.order(), Stop.afterTrials(fixed.trials()));
        }
        if (schedule instanceof Schedule.ToCriterion open) {
            return setup.lesson(open.order(), setup.criterion(design.epoch().size()));
        }
        List<Design.Item> items = ((Schedule.Sequence) schedule)
                .steps().stream()
                        .filter(Schedule.Step::teaches)
                        .map(step -> design.training().get(step.stimulus()))
                        .toList();
        return setup.lesson(items.isEmpty() ? design.training() : items, Order.FIXED, Stop.afterTrials(items.size()));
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
