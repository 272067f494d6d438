package org.generalab.reversed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Sums;
import org.generalab.learning.Order;
import org.generalab.network.Lesson;
import org.generalab.network.Network;
import org.generalab.network.NetworkSetup;
import org.generalab.network.Trained;
import org.generalab.numeric.Seed;

/**
 * The one test of every kind of initial weights. A replay adds Gaussian noise to them and trains on the true categories in
 * a fresh order. It recovers the target only if it also reaches the criterion: huge weights would keep any profile by
 * never learning.
 */
public final class Replays {
    public static final double NOISE = 0.1;

    /**
     * Shares of replays.
     *
     * @param recovered that learned the training set and ended at the target's whole profile
     * @param learned that learned the training set
     * @param agreement the mean share of the profile's cells that those which learned ended on; NaN if none did
     */
    public record Score(double recovered, double learned, double agreement) {
        static final Score NONE = new Score(0, 0, Double.NaN);

        /** Pools scores of equally many replays. */
        public static Score mean(List<Score> scores) {
            double learned = Sums.mean(scores, Score::learned);
            return new Score(
                    Sums.mean(scores, Score::recovered),
                    learned,
                    Sums.mean(scores, score -> score.learned == 0 ? 0 : score.agreement * score.learned) / learned);
        }
    }

    private final NetworkSetup setup;
    private final Lesson training;
    private final List<Design.Item> profile;
    private final double[][] probes;

    Replays(NetworkSetup setup, Design design, Target target) {
        this.setup = setup;
        training = setup.lesson(Order.SHUFFLED, setup.criterion(design.epoch().size()));
        profile = target.profile();
        probes = setup.inputs(profile.stream().map(Design.Item::stimulus).toList());
    }

    /** Scores each start on {@code each} replays; {@code key} names the noise and order of a start's numbered replay. */
    List<Score> score(List<double[]> starts, int each, BiFunction<Integer, Integer, Seed> key) {
        List<Network> networks = new ArrayList<>();
        for (int s = 0; s < starts.size(); s++) {
            for (int r = 0; r < each; r++) {
                networks.add(setup.network(starts.get(s), NOISE, key.apply(s, r)));
            }
        }
        List<Trained> trained = setup.trainer().train(networks, training);
        double[] agreement = agreement(trained.stream().map(Trained::weights).toList());
        return IntStream.range(0, starts.size())
                .mapToObj(s -> Score.mean(IntStream.range(s * each, (s + 1) * each)
                        .mapToObj(i -> trained.get(i).finished()
                                ? new Score(agreement[i] == 1 ? 1 : 0, 1, agreement[i])
                                : Score.NONE)
                        .toList()))
                .toList();
    }

    /** The share of the profile's cells that each network gives now. */
    double[] agreement(List<double[]> weights) {
        double[][][] strengths = setup.strengths(setup.trainer().respond(weights, probes));
        return IntStream.range(0, weights.size())
                .mapToDouble(i -> Sums.of(
                                probes.length,
                                p -> Profile.strongest(strengths[p].length, k -> strengths[p][k][i])
                                                == profile.get(p).category()
                                        ? 1
                                        : 0)
                        / probes.length)
                .toArray();
    }
}
