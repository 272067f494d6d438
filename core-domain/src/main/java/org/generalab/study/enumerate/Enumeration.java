package org.generalab.study.enumerate;

import java.math.BigInteger;
import java.util.List;
import org.generalab.comparison.Census;
import org.generalab.comparison.Interval;
import org.generalab.comparison.ResponseProfile;
import org.generalab.experiment.Profile;
import org.generalab.study.Layout;
import org.generalab.study.Result;
import org.generalab.threshold.Witness;
import org.jspecify.annotations.Nullable;

/**
 * The threshold networks that solve a design.
 *
 * @param units the distinct hidden units; null if they are too many to list
 * @param hidden the size of hidden layer that the counts are for
 * @param minimalHidden the smallest size with a solution, where that was searched for and proven
 * @param solutions exact or estimated, as {@code exact} says; null if the units could not be listed
 * @param reachableProfiles exact, or else a lower bound, as {@code reach} says; null with no transfer patterns to reach
 * @param minimalRules null if that search was too large
 * @param notes what was too large, and what to do about it
 */
public record Enumeration(
        Layout design,
        @Nullable Integer units,
        int hidden,
        @Nullable Integer minimalHidden,
        @Nullable BigInteger solutions,
        boolean exact,
        @Nullable Interval solutionsInterval,
        List<Size> sizes,
        @Nullable Integer reachableProfiles,
        @Nullable Reach reach,
        @Nullable Integer minimalRules,
        List<Rule> rules,
        List<Verdict> witnesses,
        List<String> notes)
        implements Result {
    /**
     * The hidden layers of one size.
     *
     * @param share of layers that solve the design; null if the solutions could be counted but the layers could not
     * @param drawnFrom for an estimate, the distribution that the layers were sampled from
     */
    public record Size(
            int hidden,
            boolean exact,
            @Nullable BigInteger solutions,
            @Nullable Double share,
            @Nullable Interval interval,
            @Nullable Integer draws,
            @Nullable String drawnFrom) {
        /** Whether any solution was counted or drawn. */
        public boolean solves() {
            return share == null ? !BigInteger.ZERO.equals(solutions) : share > 0;
        }
    }

    /**
     * The profiles that the solutions give.
     *
     * @param possible the number of all profiles
     * @param coverage for a sample, the estimated share of networks whose profile it has seen (Good 1953)
     */
    public record Reach(
            boolean exact, BigInteger possible, @Nullable Double coverage, List<Weighted> weightings) {}

    /** The population under one way of weighting networks, with its commonest profiles. */
    public record Weighted(
            String weighting,
            int distinctProfiles,
            List<Census.Share> profiles,
            List<ResponseProfile.Cell> responseProfile) {}

    /** A minimal rule as text, and its profile. */
    public record Rule(String rule, Profile profile) {}

    /**
     * Whether a network with at most {@code hidden} units can give a profile.
     *
     * @param possible null if the search was too large to tell
     * @param unitsNeeded proven: no smaller network gives it
     */
    public record Verdict(
            Profile profile,
            @Nullable Boolean possible,
            int unitsNeeded,
            @Nullable Witness witness) {}
}
