package org.generalab.study.shift;

import java.util.List;
import org.generalab.gradient.Dimension;
import org.generalab.gradient.MeanGradient;
import org.generalab.gradient.Trend;
import org.generalab.study.Result;
import org.jspecify.annotations.Nullable;

/**
 * Gradients over the course of discrimination training.
 *
 * @param levels for every setting, from least training to most
 */
public record Shifts(boolean bySse, List<Setting> settings, List<Level> levels) implements Result {
    /**
     * One cell of the grid.
     *
     * @param peakLevel where the mean is shifted most
     * @param unstableRate the rate above which value units overflow with this code; null for logistic units
     */
    public record Setting(
            String name,
            Dimension dimension,
            double rate,
            Trend trend,
            @Nullable String peakLevel,
            @Nullable Double peakMean,
            @Nullable Double unstableRate,
            String method) {}

    /**
     * The networks that reached one level. With none, the gradient is empty and its measures are null.
     *
     * @param sse the criterion; or, for a number of trials, the mean SSE reached
     * @param mean of the networks' mean gradient, as is {@code mode}
     */
    public record Level(
            String setting,
            String level,
            @Nullable Double sse,
            @Nullable Long trials,
            int networks,
            int diverged,
            int neverReachedCriterion,
            @Nullable Double medianEpochs,
            @Nullable Double mean,
            @Nullable Double mode,
            List<Double> gradient,
            @Nullable MeanGradient detail) {}

    public List<Level> of(Setting setting) {
        return levels.stream()
                .filter(level -> level.setting().equals(setting.name()))
                .toList();
    }
}
