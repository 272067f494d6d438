package org.generalab.network;

import java.util.List;
import java.util.stream.IntStream;
import org.generalab.learning.Order;
import org.generalab.numeric.Seed;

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

    /** The outputs of networks with these weights and learning off, as [pattern][output][network]. */
    public double[][][] respond(List<double[]> weights, double[][] patterns) {
        Seed unused = new Seed(0);
        List<Network> networks =
                weights.stream().map(w -> new Network(w, unused, 0, 0)).toList();
        double[][][] outputs = new double[patterns.length][architecture.outputs()][networks.size()];
        Batch batch = new Batch(architecture, trainsBias, networks, Math.min(Batch.LANES, networks.size()));
        for (int first = 0; first < networks.size(); first += Batch.LANES) {
            int n = Math.min(Batch.LANES, networks.size() - first);
            for (int l = 0; l < n; l++) {
                batch.load(l, networks.get(first + l));
            }
            for (int p = 0; p < patterns.length; p++) {
                double[][] response = batch.respond(Signal.Shared.of(patterns[p]), n);
                for (int k = 0; k < response.length; k++) {
                    System.arraycopy(response[k], 0, outputs[p][k], first, n);
                }
            }
        }
        return outputs;
    }
}
