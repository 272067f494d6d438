package org.generalab.network;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;
import org.generalab.learning.Cohort;
import org.generalab.learning.Order;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Prior;
import org.generalab.parameters.Settings;

/** A user's network settings applied to one design: the architecture, and how patterns and categories are coded. */
public final class NetworkSetup {
    static final Parameter HIDDEN = Parameter.whole(
                    "hidden", "Hidden units; 0 joins inputs straight to outputs", 0, 1024)
            .byDefault(4);
    static final Parameter UNIT =
            Parameter.choice("unit", "Logistic units, or Gaussian value units", "logistic", "value");
    static final Parameter RATE = Parameter.number(
            "rate",
            "Learning rate; by default 0.5 for logistic units and 0.25 / (inputs + 1) for value units",
            0.000001,
            100);
    static final Parameter MOMENTUM = Parameter.number(
                    "momentum", "Share of a weight's last change that is added to its next", 0, 0.999)
            .byDefault(0);
    static final Parameter SCALE = Parameter.number(
                    "scale", "Initial weights and biases are uniform on plus or minus this", 0, 100)
            .byDefault(0.5);
    static final Parameter CODING =
            Parameter.choice("coding", "Features run from -1 to +1, or from 0 to 1", "signed", "binary");
    static final Parameter OUTPUTS = Parameter.choice(
            "outputs",
            "With two categories, one output that is on for the first, or an output for each",
            "one",
            "each");
    static final Parameter BIAS = Parameter.choice("bias", "Whether biases learn", "trained", "fixed");
    static final Parameter CRITERION = Parameter.number(
                    "criterion",
                    "Training stops after an epoch whose summed squared error is at most this",
                    0.000001,
                    1000)
            .byDefault(0.1);
    static final Parameter PATIENCE = Parameter.whole(
                    "max-epochs", "A network that has not met the criterion by then has failed", 1, 100_000_000)
            .byDefault(2000);
    static final List<Parameter> PARAMETERS =
            List.of(HIDDEN, UNIT, RATE, MOMENTUM, SCALE, CODING, OUTPUTS, BIAS, CRITERION, PATIENCE);

    private final Design design;
    private final Settings settings;
    private final Architecture architecture;
    private final double rate;
    private final double momentum;
    private final double scale;

    public NetworkSetup(Design design, Settings settings) {
        this.design = design;
        this.settings = settings;
        int categories = design.categories().size();
        Unit unit = Unit.valueOf(settings.text(UNIT).toUpperCase(Locale.ROOT));
        architecture = new Architecture(
                unit,
                design.features(),
                settings.whole(HIDDEN),
                categories == 2 && settings.text(OUTPUTS).equals("one") ? 1 : categories);
        // A value output's t z term is unstable once rate × (|x|² + 1) passes 2, and erratic well before.
        rate = settings.number(RATE, unit == Unit.LOGISTIC ? 0.5 : 0.25 / (design.features() + 1));
        momentum = settings.number(MOMENTUM);
        scale = settings.number(SCALE);
    }

    public Architecture architecture() {
        return architecture;
    }

    public Trainer trainer() {
        return new Trainer(architecture, settings.text(BIAS).equals("trained"));
    }

    /** A network with random initial weights. */
    public Network network(Seed seed) {
        return network(architecture.randomWeights(seed.draws(), scale, scale), 0, seed);
    }

    /** One of a cohort, with the rate and initial scale that it is trying. */
    Network network(Cohort cohort, int learner) {
        Seed seed = cohort.seed(learner);
        double spread = cohort.tried(SCALE, learner).orElse(scale);
        return new Network(
                architecture.randomWeights(seed.draws(), spread, spread),
                seed.child(1),
                cohort.tried(RATE, learner).orElse(rate),
                momentum);
    }

    /** What a fit estimates. The rate's range ends where value units become unstable. */
    List<Parameter> free() {
        return List.of(
                RATE.withPrior(Prior.logUniform(rate / 100, rate * 8)), SCALE.withPrior(Prior.logUniform(0.05, 5)));
    }

    /** A network with given weights, plus Gaussian noise of some standard deviation. */
    public Network network(double[] weights, double noise, Seed seed) {
        Draws draws = seed.draws();
        return new Network(
                noise == 0
                        ? weights
                        : Arrays.stream(weights)
                                .map(weight -> weight + noise * draws.gaussian())
                                .toArray(),
                seed.child(1),
                rate,
                momentum);
    }

    double lowestInput() {
        return settings.text(CODING).equals("signed") ? -1 : 0;
    }

    public double[][] inputs(List<Stimulus> stimuli) {
        double low = lowestInput();
        return stimuli.stream()
                .map(s -> Arrays.stream(design.scaled(s))
                        .map(x -> low + (1 - low) * x)
                        .toArray())
                .toArray(double[][]::new);
    }

    /** The outputs that stand for a category. */
    public double[] target(int category) {
        return IntStream.range(0, architecture.outputs())
                .mapToDouble(k -> k == category ? 1 : 0)
                .toArray();
    }

    public Lesson lesson(List<Design.Item> items, Order order, Stop stop) {
        return new Lesson(
                inputs(items.stream().map(Design.Item::stimulus).toList()),
                items.stream().map(item -> target(item.category())).toArray(double[][]::new),
                order,
                stop);
    }

    /** The design's own training. */
    public Lesson lesson(Order order, Stop stop) {
        return lesson(
                (order == Order.FIXED ? design.epoch() : design.sortedEpoch())
                        .stream().map(design.training()::get).toList(),
                order,
                stop);
    }

    /** The user's criterion and patience, for epochs of so many patterns. */
    public Stop criterion(int patterns) {
        return new Stop(Stop.Measure.RUNNING_SSE, settings.number(CRITERION), (long) patience() * patterns);
    }

    /** The most epochs that a phase of training may take. */
    public int patience() {
        return settings.whole(PATIENCE);
    }

    /** Outputs as response strengths by category: a lone output a gives a and 1 - a. */
    public double[][][] strengths(double[][][] outputs) {
        return architecture.outputs() > 1
                ? outputs
                : Arrays.stream(outputs)
                        .map(row -> new double[][] {row[0], complement(row[0])})
                        .toArray(double[][][]::new);
    }

    private static double[] complement(double[] values) {
        double[] rest = new double[values.length];
        for (int i = 0; i < rest.length; i++) {
            rest[i] = 1 - values[i];
        }
        return rest;
    }

    /** The network and its learning rule, in words. */
    public String describe() {
        return describe("initial weights uniform on ±" + Text.plain(scale));
    }

    String describe(String initialWeights) {
        return "A " + architecture.inputs() + "-" + (architecture.hidden() > 0 ? architecture.hidden() + "-" : "")
                + architecture.outputs() + " network of " + architecture.unit().label()
                + " units, with inputs from " + Text.plain(lowestInput())
                + " to 1 and " + initialWeights
                + ", learned by online backpropagation (rate "
                + Text.plain(new BigDecimal(rate).round(new MathContext(4)).doubleValue())
                + (momentum > 0 ? ", momentum " + Text.plain(momentum) : "")
                + (trainer().trainsBias() ? "" : ", biases fixed") + ")";
    }

    /** The stopping rule, in words. */
    public String describeCriterion() {
        return "until an epoch's summed squared error was at most " + settings.text(CRITERION) + ", for at most "
                + Text.count(settings.whole(PATIENCE), "epoch");
    }
}
