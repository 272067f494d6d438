package org.generalab.reversed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Sums;
import org.generalab.network.Network;
import org.generalab.network.NetworkSetup;
import org.generalab.network.Stop;
import org.generalab.numeric.Seed;

/**
 * The search that the paper left open: among weights that give a person's initial answers, those whose replays most often
 * end at their profile.
 *
 * <p>Candidates come from reversed learning with two changes: phase 1 uses momentum, which fits more profiles, and
 * phase 2 may keep rehearsing the transfer answers. The best by trial replays are then bred: each generation moves them a
 * little, restores the initial answers, and keeps whichever replay best.
 */
final class OptimalStart {
    /** The bound on the root mean square of the weights. */
    static final double LARGEST_RMS = 8;

    private static final int FOUNDERS = 24;
    private static final int PARENTS = 4;
    private static final int CHILDREN = 6;
    private static final int GENERATIONS = 5;
    private static final int SCREENING_REPLAYS = 8;
    private static final int FINAL_REPLAYS = 64;
    private static final int REPAIR_EPOCHS = 200;
    private static final double MUTATION = 0.25;
    private static final double MOMENTUM = 0.9;

    private record Candidate(Network network, Replays.Score score) {
        /** Agreement guides the search while nothing is recovered yet. */
        double fitness() {
            return score.recovered() + (score.learned() == 0 ? 0 : 0.5 * score.learned() * score.agreement());
        }
    }

    private final NetworkSetup setup;
    private final Phases phases;
    private final Design design;
    private final Target target;
    private final Replays replays;
    private final Seed seed;

    OptimalStart(NetworkSetup setup, Design design, Target target, Replays replays, Seed seed) {
        this.setup = setup;
        this.phases = new Phases(setup);
        this.design = design;
        this.target = target;
        this.replays = replays;
        this.seed = seed;
    }

    /** The best weights found, if any give the initial answers within the bound. {@code known} starts compete too. */
    Optional<double[]> search(List<Network> known) {
        List<Candidate> best =
                select(Stream.concat(founders().stream(), known.stream()).toList(), List.of(), seed.child(0));
        for (int generation = 1;
                generation <= GENERATIONS
                        && !best.isEmpty()
                        && best.get(0).score().recovered() < 1;
                generation++) {
            best = select(children(best, seed.child(generation).child("children")), best, seed.child(generation));
        }
        return best.stream().findFirst().map(candidate -> candidate.network().weights());
    }

    private List<Network> founders() {
        List<Design.Item> ending = Phases.both(design.training(), target.profile());

        List<Network> random = phases.random(FOUNDERS, seed.child("founders"));
        List<Network> hurried = random.stream()
                .map(network -> new Network(
                        network.weights(), network.orders(), network.rate(), Math.max(MOMENTUM, network.momentum())))
                .toList();
        List<Network> taught = new ArrayList<>();
        for (Network network : phases.learn(hurried, ending, setup.criterion(ending.size()))) {
            // Saturated units cannot unlearn, so every third founder is shrunk well inside the bound.
            taught.add(setup.network(
                    bounded(network.weights(), (taught.size() % 3 == 0 ? 0.3 : 0.9) * LARGEST_RMS),
                    0,
                    network.orders()));
        }
        return startsFrom(taught, setup.patience());
    }

    private List<Network> children(List<Candidate> parents, Seed key) {
        List<Network> moved = IntStream.range(0, parents.size() * CHILDREN)
                .mapToObj(i ->
                        setup.network(parents.get(i % parents.size()).network().weights(), MUTATION, key.child(i)))
                .toList();
        List<Design.Item> ending = Phases.both(design.training(), target.profile());
        return startsFrom(phases.learn(moved, ending, Stop.afterTrials(20L * ending.size())), REPAIR_EPOCHS);
    }

    /** Phase 2 both ways: with the transfer answers rehearsed, and without. */
    private List<Network> startsFrom(List<Network> networks, int mostEpochs) {
        return Stream.of(Phases.both(target.initial(), target.profile()), target.initial())
                .flatMap(answers -> phases.match(networks, answers, mostEpochs).stream())
                .toList();
    }

    private static double rms(double[] weights) {
        return Math.sqrt(Sums.of(weights.length, i -> weights[i] * weights[i]) / weights.length);
    }

    private static double[] bounded(double[] weights, double most) {
        double scale = Math.min(1, most / rms(weights));
        return Arrays.stream(weights).map(weight -> weight * scale).toArray();
    }

    /** Screens newcomers on a few replays, and ranks the best of them with the incumbents on many. */
    private List<Candidate> select(List<Network> newcomers, List<Candidate> incumbents, Seed key) {
        List<Network> allowed = newcomers.stream()
                .filter(network -> rms(network.weights()) <= LARGEST_RMS)
                .toList();
        List<Network> finalists = Stream.concat(
                        ranked(allowed, SCREENING_REPLAYS, key.child("screening")).stream(),
                        incumbents.stream().limit(1))
                .map(Candidate::network)
                .toList();
        return ranked(finalists, FINAL_REPLAYS, key.child("final"));
    }

    private List<Candidate> ranked(List<Network> networks, int each, Seed key) {
        List<Replays.Score> scores =
                replays.score(Phases.weights(networks), each, (start, replay) -> key.child(replay));
        return IntStream.range(0, networks.size())
                .mapToObj(i -> new Candidate(networks.get(i), scores.get(i)))
                .sorted(Comparator.comparingDouble(Candidate::fitness).reversed())
                .limit(PARENTS)
                .toList();
    }
}
