package org.generalab.study.reproduce;

import java.util.List;
import org.generalab.comparison.ResponseProfile;
import org.generalab.study.Result;
import org.generalab.study.enumerate.Enumeration;
import org.generalab.study.reverse.Reversals;

/**
 * Pavel, Gluck and Henkle (1988), rerun.
 *
 * @param xor the response profile of the XOR solution (the paper's Figure 3A)
 * @param publishedMeans of Medin et al.'s (1982) participants, who are not the paper's
 * @param onePerSolution how often picking one network for each solution gives each number of distinct profiles
 */
public record Pavel1988(
        List<Claim> claims,
        Enumeration parity,
        Enumeration experiment,
        List<ResponseProfile.Cell> xor,
        List<ResponseProfile.Cell> publishedMeans,
        List<Pick> onePerSolution,
        EveryProfile reversal)
        implements Result {

    /** The share of draws, of one network for each solution, that gave so many distinct profiles. */
    public record Pick(int distinctProfiles, double share) {}

    /** Reversed learning with every possible profile as the target in turn. No person's data enter. */
    public record EveryProfile(
            String model, int profiles, int wrongInitialAnswers, int replays, Reversals.ByStart recovered) {}
}
