package org.generalab.learning;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;

/**
 * Weighted members, each with a response strength in [0, 1] for every stimulus and category. Learners that failed are
 * counted in {@code effort} and are not members.
 *
 * @param strengths [index in the design's stimuli][category][member], after training
 */
public record Population(double[] weights, double[][][] strengths, Effort effort) {
    /** Equally likely members. */
    public static Population sampled(double[][][] strengths, Effort effort) {
        double[] weights = new double[strengths[0][0].length];
        Arrays.fill(weights, 1);
        return new Population(weights, strengths, effort);
    }

    /** Members that always give their profile over the design's stimuli, and guess where it is undecided. */
    public static Population of(List<Profile> profiles, double[] weights, Design design) {
        int categories = design.categories().size();
        double[][][] strengths = new double[design.stimuli().size()][categories][profiles.size()];
        for (int m = 0; m < profiles.size(); m++) {
            for (int s = 0; s < strengths.length; s++) {
                int cell = profiles.get(m).cell(s);
                for (int k = 0; k < categories; k++) {
                    strengths[s][k][m] = cell < 0 ? 1.0 / categories : cell == k ? 1 : 0;
                }
            }
        }
        return new Population(weights, strengths, Effort.untrained(profiles.size()));
    }

    /** Members that get every training pattern right, given by their profiles over the other stimuli and their weights. */
    public static Population ofSolutions(SortedMap<Profile, Double> profiles, Design design) {
        int trained = design.training().size();
        List<Profile> members = profiles.keySet().stream()
                .map(profile -> new Profile(
                        design.categories(),
                        design.stimuli().size(),
                        s -> s < trained ? design.training().get(s).category() : profile.cell(s - trained)))
                .toList();
        return of(
                members, profiles.values().stream().mapToDouble(share -> share).toArray(), design);
    }

    public int size() {
        return weights.length;
    }

    /** A member's strongest answer to a stimulus, or {@link Profile#TIED}. */
    public int answer(int member, int stimulus) {
        double[][] byCategory = strengths[stimulus];
        return Profile.strongest(byCategory.length, k -> byCategory[k][member]);
    }

    /** A member's generalization profile. */
    public Profile profile(int member, Design design) {
        int first = design.training().size();
        return new Profile(design.categories(), design.transfer().size(), i -> answer(member, first + i));
    }
}
