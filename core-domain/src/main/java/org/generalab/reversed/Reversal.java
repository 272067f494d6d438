package org.generalab.reversed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.generalab.experiment.Design;
import org.generalab.network.Network;
import org.generalab.network.NetworkSetup;
import org.generalab.numeric.Seed;
import org.jspecify.annotations.Nullable;

/**
 * Reversed learning for one person, beside its controls. Every kind of start is scored on the same replays, which the
 * search never used. A start that could not be made to give its initial answers recovers nothing.
 *
 * @param scores lacks {@link Start#OTHER_PERSON} where there is nobody else
 * @param matched the share of plain reversed learning's networks that gave the initial answers
 * @param reversedWeights the first of those
 */
public record Reversal(
        Map<Start, Replays.Score> scores,
        double matched,
        double @Nullable [] reversedWeights,
        double @Nullable [] optimizedWeights) {
    /** Networks behind each kind of start, and the replays of each. */
    public static final int NETWORKS = 16;

    public static final int REPLAYS_EACH = 8;
    public static final double LARGEST_RMS = OptimalStart.LARGEST_RMS;

    /** The ways to get initial weights. */
    public enum Start {
        /** Random weights. */
        RANDOM,
        /** Phase 2 alone, from random weights: a true prediction from early behaviour. */
        INITIAL_ANSWERS_ONLY,
        /** Both phases, with the transfer patterns left out of phase 1. */
        WITHOUT_TRANSFER,
        /** This person's phase 1, and then another person's initial answers. */
        OTHER_PERSON,
        /** Both phases, as in the paper. */
        REVERSED,
        /** The best that the search found. */
        OPTIMIZED
    }

    /** {@code other} is another person's initial answers, if there is another person. */
    public static Reversal of(
            NetworkSetup setup, Design design, Target target, @Nullable List<Design.Item> other, Seed seed) {
        Phases phases = new Phases(setup);
        Replays replays = new Replays(setup, design, target);
        List<Design.Item> ending = Phases.both(target.finalTrained(), target.profile());
        List<Network> random = phases.random(NETWORKS, seed.child("networks"));
        List<Network> finished = phases.learn(random, ending, setup.criterion(ending.size()));
        List<Network> reversed = phases.match(finished, target.initial(), setup.patience());
        List<Network> early = phases.match(random, target.initial(), setup.patience());
        Optional<double[]> optimized = new OptimalStart(setup, design, target, replays, seed.child("search"))
                .search(reversed.isEmpty() ? early : reversed);

        Map<Start, List<double[]>> starts = new EnumMap<>(Start.class);
        starts.put(Start.RANDOM, Phases.weights(random));
        starts.put(Start.INITIAL_ANSWERS_ONLY, Phases.weights(early));
        List<Network> untransferred = phases.learn(
                random,
                target.finalTrained(),
                setup.criterion(target.finalTrained().size()));
        starts.put(
                Start.WITHOUT_TRANSFER,
                Phases.weights(phases.match(untransferred, target.initial(), setup.patience())));
        if (other != null) {
            starts.put(Start.OTHER_PERSON, Phases.weights(phases.match(finished, other, setup.patience())));
        }
        starts.put(Start.REVERSED, Phases.weights(reversed));
        starts.put(
                Start.OPTIMIZED,
                optimized.map(weights -> Collections.nCopies(NETWORKS, weights)).orElse(List.of()));

        Seed fresh = seed.child("replays");
        Map<Start, Replays.Score> scores = new EnumMap<>(Start.class);
        starts.forEach((start, weights) -> {
            List<Replays.Score> each = new ArrayList<>(replays.score(
                    weights,
                    REPLAYS_EACH,
                    (network, replay) -> fresh.child(network).child(replay)));
            each.addAll(Collections.nCopies(NETWORKS - weights.size(), Replays.Score.NONE));
            scores.put(start, Replays.Score.mean(each));
        });
        return new Reversal(
                scores,
                (double) reversed.size() / NETWORKS,
                reversed.isEmpty() ? null : reversed.get(0).weights(),
                optimized.orElse(null));
    }
}
