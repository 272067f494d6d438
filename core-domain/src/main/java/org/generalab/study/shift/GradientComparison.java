package org.generalab.study.shift;

import java.util.List;
import org.generalab.gradient.Dimension;
import org.generalab.gradient.MeanGradient;
import org.generalab.gradient.Measures;
import org.generalab.study.Result;
import org.jspecify.annotations.Nullable;

/**
 * People's gradients against networks'.
 *
 * @param ratings whether responses are ratings, or else shares of the answer that means S+
 */
public record GradientComparison(boolean simulated, boolean ratings, int learners, List<Group> conditions)
        implements Result {
    /**
     * One condition.
     *
     * @param participants those with a gradient
     * @param skipped those with answers to fewer than four stimuli in the final test
     * @param trainingTrials the mean number that people had
     * @param response for two-choice answers, the one that means S+
     * @param models best first, by held-out error on the mean gradient
     * @param flatHeldOutRmse the same for a constant
     * @param flatFor how many people no model fits better than a constant
     */
    public record Group(
            String name,
            int participants,
            List<String> skipped,
            Dimension dimension,
            double trainingTrials,
            @Nullable String response,
            double meanResponse,
            MeanGradient gradient,
            List<Fit> models,
            double flatHeldOutRmse,
            int flatFor,
            List<Cluster> clusters,
            List<Person> people) {}

    /**
     * One network's fit to the mean gradient. Its measures are null if no network finished training.
     *
     * @param level the amount of training that fits best
     * @param peopleHeldOutRmse pooled over the people, each fitted alone
     * @param bestFor how many people it has the least held-out error for
     * @param failedNetworks that diverged or never reached the last criterion
     */
    public record Fit(
            String name,
            String unit,
            @Nullable String level,
            @Nullable Double rmse,
            @Nullable Double heldOutRmse,
            @Nullable Double peopleHeldOutRmse,
            int bestFor,
            int failedNetworks,
            List<Double> fitted,
            String method) {}

    /** People whose gradients have a similar shape. */
    public record Cluster(int cluster, int size, MeanGradient gradient) {}

    /**
     * One person.
     *
     * @param gradient their mean response to each stimulus; null where they gave none
     * @param bestModel null if none predicts held-out stimuli better than a constant
     */
    public record Person(
            String id,
            int cluster,
            List<@Nullable Double> gradient,
            Measures measures,
            @Nullable String bestModel,
            @Nullable String bestLevel,
            double heldOutRmse,
            double flatHeldOutRmse,
            List<Double> fitted) {}
}
