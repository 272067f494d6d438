package org.generalab.gradient;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Text;
import org.generalab.learning.Ending;
import org.generalab.learning.Order;
import org.generalab.network.Architecture;
import org.generalab.network.InputCode;
import org.generalab.network.Lesson;
import org.generalab.network.Network;
import org.generalab.network.Stop;
import org.generalab.network.Trained;
import org.generalab.network.Trainer;
import org.generalab.network.Unit;
import org.generalab.numeric.Seed;

/**
 * The procedure of Wisniewski et al. (2012). Networks are pretrained to answer 1 to S+ and 0 to a stimulus on either
 * flank, then trained on S+ against S-, and tested along the dimension with learning off.
 *
 * @param spacing inputs between neighbouring test stimuli; S+ peaks on the middle input
 * @param flank inputs from S+ to each pretraining stimulus; 0 for no pretraining
 * @param patience the most epochs to reach each criterion
 */
public record Discrimination(
        Unit unit,
        int hidden,
        InputCode code,
        double spacing,
        double flank,
        double rate,
        boolean trainsBias,
        int patience,
        Dimension dimension) {
    public static final double PRETRAINING_SSE = 0.05;
    public static final double INITIAL_WEIGHTS = 0.1;
    public static final int USUAL_PATIENCE = 200_000;

    private static final double[][] TARGETS = {{1}, {0}, {0}};

    /**
     * Networks at one level of training. One that failed at or before it is counted, and has no gradient.
     *
     * @param epochs of discrimination training, for each network that has a gradient
     * @param sse likewise, on S+ and S-
     */
    public record Snapshot(
            List<double[]> gradients, List<Double> epochs, List<Double> sse, int diverged, int neverReachedCriterion) {
        public Snapshot plus(Snapshot other) {
            return new Snapshot(
                    joined(gradients, other.gradients),
                    joined(epochs, other.epochs),
                    joined(sse, other.sse),
                    diverged + other.diverged,
                    neverReachedCriterion + other.neverReachedCriterion);
        }

        private static <T> List<T> joined(List<T> a, List<T> b) {
            return Stream.concat(a.stream(), b.stream()).toList();
        }
    }

    public Discrimination {
        if (hidden < 0
                || hidden > 1024
                || !(rate > 0 && rate <= 100)
                || !(spacing > 0)
                || !(flank >= 0 && flank <= InputCode.MOST_INPUTS)
                || patience < 1) {
            throw new BadInput(
                    "A discrimination needs 0 to 1,024 hidden units, a rate above 0 and up to 100, a positive spacing and max-epochs, and a flank of 0 or more.");
        }
        if (dimension.reach() * spacing > code.inputs() / 2.0) {
            throw new BadInput("With a spacing of " + Text.plain(spacing) + " the stimuli reach "
                    + Text.fixed(dimension.reach() * spacing, 1) + " inputs from S+, past the end of " + code.inputs()
                    + " inputs. Use more inputs or less spacing.");
        }
    }

    /** The nearest pair of flanking stimuli outside the test range, in inputs from S+. */
    public static double usualFlank(Dimension dimension, double spacing) {
        return (dimension.reach() + 1) * spacing;
    }

    /** The paper's procedure, with our reading of what it leaves unstated. Many stimuli are spaced closer, to fit. */
    public static Discrimination usual(Unit unit, int hidden, InputCode code, double rate, Dimension dimension) {
        double spacing = Math.min(1, 0.3 * code.inputs() / dimension.reach());
        return new Discrimination(
                unit, hidden, code, spacing, usualFlank(dimension, spacing), rate, true, USUAL_PATIENCE, dimension);
    }

    private double[] at(double inputsFromSPlus) {
        return code.encode(Math.floorDiv(code.inputs() + 1, 2) + inputsFromSPlus);
    }

    private double[] stimulus(double value) {
        return at((value - dimension.sPlus()) / dimension.step() * spacing);
    }

    public double[][] pretrainingPatterns() {
        return new double[][] {at(0), at(-flank), at(flank)};
    }

    public double[][] trainingPatterns() {
        return dimension.sMinus() == null
                ? new double[][] {at(0)}
                : new double[][] {at(0), stimulus(dimension.sMinus())};
    }

    public double[][] testPatterns() {
        return dimension.stimuli().stream().map(this::stimulus).toArray(double[][]::new);
    }

    /** Above this rate a lone value unit's t z term overshoots ever more: rate × (|x|² + 1) &gt; 2 for S+. */
    public double unstableRate() {
        return 2 / (Sums.of(Arrays.stream(at(0)).map(x -> x * x).toArray()) + 1);
    }

    /** Runs the networks numbered from {@code first}, with a snapshot at each level. */
    public List<Snapshot> run(Levels levels, Seed seed, int first, int count) {
        Trainer trainer = new Trainer(new Architecture(unit, code.inputs(), hidden, 1), trainsBias);
        List<Network> networks = IntStream.range(first, first + count)
                .mapToObj(seed::child)
                .map(key -> new Network(
                        trainer.architecture().randomWeights(key.draws(), INITIAL_WEIGHTS, 0), key.child(1), rate, 0))
                .toList();
        Survivors pretrained = new Survivors(networks, new double[count], 0, 0);
        if (flank > 0) {
            pretrained = pretrained
                    .after(trainer, pretrainingPatterns(), criterion(PRETRAINING_SSE, 3))
                    .restarted();
        }
        double[][] patterns = trainingPatterns();
        List<Snapshot> snapshots = new ArrayList<>();
        Survivors now = pretrained;
        for (double level : levels.values()) {
            // A trial count may end within an epoch, so each starts over; the orders are the same each time.
            now = levels.bySse()
                    ? now.after(trainer, patterns, criterion(level, patterns.length))
                    : pretrained.after(trainer, patterns, Stop.afterTrials((long) level));
            snapshots.add(snapshot(trainer, now));
        }
        return snapshots;
    }

    private Stop criterion(double sse, int patterns) {
        return new Stop(Stop.Measure.SSE, sse, (long) patience * patterns);
    }

    private Snapshot snapshot(Trainer trainer, Survivors survivors) {
        List<double[]> weights =
                survivors.networks().stream().map(Network::weights).toList();
        double[][][] tested = trainer.respond(weights, testPatterns());
        double[][][] trained = trainer.respond(weights, trainingPatterns());
        return new Snapshot(
                IntStream.range(0, weights.size())
                        .mapToObj(n -> Arrays.stream(tested)
                                .mapToDouble(row -> row[0][n])
                                .toArray())
                        .toList(),
                Arrays.stream(survivors.epochs()).boxed().toList(),
                IntStream.range(0, weights.size())
                        .mapToObj(n -> Sums.of(
                                trained.length,
                                p -> (TARGETS[p][0] - trained[p][0][n]) * (TARGETS[p][0] - trained[p][0][n])))
                        .toList(),
                survivors.diverged(),
                survivors.unfinished());
    }

    /** The networks that have not failed so far. */
    private record Survivors(List<Network> networks, double[] epochs, int diverged, int unfinished) {
        Survivors after(Trainer trainer, double[][] patterns, Stop stop) {
            List<Trained> trained = trainer.train(
                    networks, new Lesson(patterns, Arrays.copyOf(TARGETS, patterns.length), Order.SHUFFLED, stop));
            int[] kept = IntStream.range(0, trained.size())
                    .filter(n -> trained.get(n).finished())
                    .toArray();
            int overflowed = (int) trained.stream()
                    .filter(network -> network.ending() == Ending.DIVERGED)
                    .count();
            return new Survivors(
                    Arrays.stream(kept)
                            .mapToObj(n -> networks.get(n).next(trained.get(n).weights()))
                            .toList(),
                    Arrays.stream(kept)
                            .mapToDouble(
                                    n -> epochs[n] + (double) trained.get(n).presentations() / patterns.length)
                            .toArray(),
                    diverged + overflowed,
                    unfinished + trained.size() - kept.length - overflowed);
        }

        Survivors restarted() {
            return new Survivors(networks, new double[epochs.length], diverged, unfinished);
        }
    }

    /** The procedure, for a methods section. */
    public String describe() {
        return "A " + code.inputs() + "-" + (hidden > 0 ? hidden + "-" : "") + "1 network of " + unit.label()
                + " units, with a " + code.shape().label() + " code (" + (code.widthIsVariance() ? "σ² = " : "σ = ")
                + Text.plain(code.width())
                + ", spacing " + Text.fixed(spacing, 2) + ") and initial weights uniform on ±"
                + Text.plain(INITIAL_WEIGHTS) + ", learned online at rate " + Text.plain(rate)
                + (trainsBias ? "" : " with fixed biases") + ". It was "
                + (flank > 0
                        ? "pretrained on S+ against stimuli " + Text.fixed(flank, 1)
                                + " inputs to either side until SSE was at most " + Text.plain(PRETRAINING_SSE)
                                + ", and then "
                        : "")
                + "trained on S+ = " + Text.plain(dimension.sPlus())
                + (dimension.sMinus() == null ? " alone" : " against S- = " + Text.plain(dimension.sMinus()))
                + ", for at most " + Text.count(patience, "epoch") + " a criterion.";
    }
}
