package org.generalab.comparison;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Sums;
import org.generalab.learning.Effort;
import org.generalab.learning.Population;
import org.generalab.numeric.Lanes;

/** A running summary of a population that arrives cohort by cohort, so that its members need not be kept. */
public final class Census {
    /** The units in which a share is a leaf's count. */
    public static final double PARTS = 1e6;

    /** A generalization profile and the share of members that give it. */
    public record Share(Profile profile, double share) {}

    private final Map<Profile, Double> profiles = new HashMap<>();
    /** [pattern][category]; a tied answer is split among the strongest. */
    private final double[][] choices;

    private double weight;
    private double squaredError;
    private Effort effort = Effort.untrained(0);

    public Census(Design design) {
        choices = new double[design.profiled().size()][design.categories().size()];
    }

    public static Census of(Population population, Design design) {
        Census census = new Census(design);
        double[] weights = population.weights();
        census.effort = population.effort();
        census.weight = Sums.of(weights);
        for (int m = 0; m < weights.length; m++) {
            census.profiles.merge(population.profile(m, design), weights[m], Double::sum);
        }
        for (int s = 0; s < census.choices.length; s++) {
            countChoices(population, s, census.choices[s]);
        }
        int categories = design.categories().size();
        for (int s : design.epoch().stream().sorted().toList()) { // so that the listed order cannot change the rounding
            for (int k = 0; k < categories; k++) {
                double target = design.training().get(s).category() == k ? 1 : 0;
                double[] strength = population.strengths()[s][k];
                census.squaredError +=
                        Sums.of(weights.length, m -> weights[m] * (target - strength[m]) * (target - strength[m]))
                                / (categories * design.epoch().size());
            }
        }
        return census;
    }

    private static void countChoices(Population population, int stimulus, double[] chosen) {
        double[][] strengths = population.strengths()[stimulus];
        for (int m = 0; m < population.size(); m++) {
            int answer = population.answer(m, stimulus);
            if (answer >= 0) {
                chosen[answer] += population.weights()[m];
                continue;
            }
            int member = m;
            double most = Arrays.stream(strengths)
                    .mapToDouble(row -> row[member])
                    .max()
                    .orElseThrow();
            int[] strongest = IntStream.range(0, chosen.length)
                    .filter(k -> strengths[k][member] == most)
                    .toArray();
            for (int k : strongest) {
                chosen[k] += population.weights()[m] / strongest.length;
            }
        }
    }

    public void add(Census other) {
        other.profiles.forEach((profile, amount) -> profiles.merge(profile, amount, Double::sum));
        for (int s = 0; s < choices.length; s++) {
            Lanes.multiplyAdd(choices[s], choices[s], other.choices[s], 1, choices[s].length);
        }
        weight += other.weight;
        squaredError += other.squaredError;
        effort = effort.plus(other.effort);
    }

    public Effort effort() {
        return effort;
    }

    /** The members' profiles, commonest first. */
    public List<Share> profiles() {
        return profiles.entrySet().stream()
                .map(entry -> new Share(entry.getKey(), entry.getValue() / weight))
                .sorted(Comparator.comparingDouble(Share::share).reversed().thenComparing(Share::profile))
                .toList();
    }

    /** The share of members whose strongest answer is each category, as [training or transfer pattern][category]. */
    public double[][] responseProfile() {
        return Arrays.stream(choices)
                .map(row -> Arrays.stream(row).map(amount -> amount / weight).toArray())
                .toArray(double[][]::new);
    }

    /** Over members, training patterns and categories, with learning off; NaN with no members. */
    public double meanSquaredError() {
        return squaredError / weight;
    }

    /** Profiles clustered by average linkage, with their shares in {@link #PARTS} as counts. */
    public static Dendrogram dendrogram(List<Share> shares) {
        return Dendrogram.of(
                shares.stream()
                        .collect(Collectors.toMap(
                                Share::profile, share -> Math.max(1, Math.round(share.share() * PARTS)))),
                Linkage.AVERAGE);
    }
}
