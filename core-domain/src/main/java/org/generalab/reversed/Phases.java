package org.generalab.reversed;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.learning.Ending;
import org.generalab.learning.Order;
import org.generalab.network.Network;
import org.generalab.network.NetworkSetup;
import org.generalab.network.Stop;
import org.generalab.network.Trained;
import org.generalab.numeric.Seed;

/** The first two phases of reversed learning, for networks of one setup. */
record Phases(NetworkSetup setup) {
    List<Network> random(int count, Seed seed) {
        return IntStream.range(0, count)
                .mapToObj(i -> setup.network(seed.child(i)))
                .toList();
    }

    /** Phase 1: trains towards some answers until the criterion. A network that runs out of epochs goes on as it is. */
    List<Network> learn(List<Network> networks, List<Design.Item> answers, Stop stop) {
        return answers.isEmpty()
                ? networks
                : after(networks, answers, stop, trained -> trained.ending() != Ending.DIVERGED);
    }

    /** Phase 2: trains towards some answers only until it gives them, so that it moves as little as possible. Keeps those that do. */
    List<Network> match(List<Network> networks, List<Design.Item> answers, long mostEpochs) {
        return answers.isEmpty()
                ? networks
                : after(
                        networks,
                        answers,
                        new Stop(Stop.Measure.WRONG_ANSWERS, 0, mostEpochs * answers.size()),
                        Trained::finished);
    }

    private List<Network> after(List<Network> networks, List<Design.Item> answers, Stop stop, Predicate<Trained> kept) {
        List<Trained> trained = setup.trainer().train(networks, setup.lesson(answers, Order.SHUFFLED, stop));
        return IntStream.range(0, networks.size())
                .filter(i -> kept.test(trained.get(i)))
                .mapToObj(i -> networks.get(i).next(trained.get(i).weights()))
                .toList();
    }

    static List<Design.Item> both(List<Design.Item> a, List<Design.Item> b) {
        return Stream.concat(a.stream(), b.stream()).toList();
    }

    static List<double[]> weights(List<Network> networks) {
        return networks.stream().map(Network::weights).toList();
    }
}
