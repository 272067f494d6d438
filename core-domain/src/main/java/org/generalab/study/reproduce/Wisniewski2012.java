package org.generalab.study.reproduce;

import java.util.List;
import org.generalab.study.Result;
import org.generalab.study.shift.Shifts;
import org.jspecify.annotations.Nullable;

/**
 * Wisniewski et al. (2012), rerun.
 *
 * @param calibration how the settings that the paper leaves out were chosen
 * @param patterns the inputs of its Figures 3 and 6
 * @param spreads its Figure 10
 */
public record Wisniewski2012(
        int learners,
        String calibration,
        List<Claim> claims,
        Shifts simulations,
        List<Pattern> patterns,
        List<Spread> spreads)
        implements Result {
    /** A stimulus as the inputs see it. */
    public record Pattern(String set, String stimulus, List<Double> inputs) {}

    /** At each level, the standard deviation of the gradient mean over one network at each of four rates, averaged over such quartets. */
    public record Spread(String unit, boolean bySse, List<@Nullable Double> deviations) {}
}
