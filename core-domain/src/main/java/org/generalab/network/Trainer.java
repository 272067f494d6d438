package org.generalab.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.generalab.learning.Ending;
import org.generalab.learning.Order;
import org.generalab.learning.Seed;

/**
 * Online backpropagation for any number of networks of one architecture. A network's result depends on nothing but its
 * own weights, key and rates, so callers may split a population across threads as they like.
 *
 * @param trainsBias whether biases learn, or keep their initial values
 */
public record Trainer(Architecture architecture, boolean trainsBias) {
    public Trainer(Architecture architecture) {
        this(architecture, true);
    }

    /**
     * What networks did on a sequence of trials.
     *
     * @param outputs [trial][output][network], before learning on that trial
     */
    public record Replay(double[][][] outputs, List<Trained> trained) {}

    /** Trains each network until it stops. */
    public List<Trained> train(List<Network> networks, Lesson lesson) {
        if (networks.isEmpty()) {
            return List.of();
        }
        Span span = new Span(architecture, lesson.inputs());
        Lesson reduced = span.project(lesson);
        boolean cheaper = lesson.order() == Order.FIXED
                ? Span.cost(reduced) < Span.cost(lesson)
                : 2 * span.architecture().inputs() <= architecture.inputs(); // shuffled lanes cannot skip zeros
        if (!cheaper) {
            return new Session(architecture, trainsBias, lesson, networks).run();
        }
        List<Network> projected = networks.stream().map(span::project).toList();
        List<Trained> trained = new Session(span.architecture(), trainsBias, reduced, projected).run();
        return IntStream.range(0, networks.size())
                .mapToObj(i -> span.restore(networks.get(i), projected.get(i), trained.get(i)))
                .toList();
    }

    /** Gives every network the same trials in order. A trial with an empty row of targets does not teach. */
    public Replay replay(List<Network> networks, double[][] inputs, double[][] targets) {
        double[][][] outputs = new double[inputs.length][architecture.outputs()][networks.size()];
        long taught = Arrays.stream(targets).filter(row -> row.length > 0).count();
        List<Trained> trained = new ArrayList<>();
        Batch batch = new Batch(architecture, trainsBias, networks);
        double[][][] laneTargets = batch.rows.broadcast(targets);
        for (int first = 0; first < networks.size(); first += Batch.LANES) {
            int n = Math.min(Batch.LANES, networks.size() - first);
            for (int l = 0; l < n; l++) {
                batch.load(l, networks.get(first + l));
            }
            for (int t = 0; t < inputs.length; t++) {
                Signal input = Signal.Shared.of(inputs[t]);
                double[][] response = batch.respond(input, n);
                for (int k = 0; k < response.length; k++) {
                    System.arraycopy(response[k], 0, outputs[t][k], first, n);
                }
                if (targets[t].length > 0) {
                    batch.learn(input, laneTargets[t], n);
                }
            }
            for (int l = 0; l < n; l++) {
                double[] weights = batch.weights(l);
                trained.add(new Trained(
                        weights, Session.diverged(weights) ? Ending.DIVERGED : Ending.FINISHED, taught, new double[0]));
            }
        }
        return new Replay(outputs, trained);
    }

    /** The outputs of networks with these weights and learning off, as [pattern][output][network]. */
    public double[][][] respond(List<double[]> weights, double[][] patterns) {
        Seed unused = new Seed(0);
        List<Network> networks =
                weights.stream().map(w -> new Network(w, unused, 0, 0)).toList();
        return replay(networks, patterns, new double[patterns.length][0]).outputs();
    }
}
