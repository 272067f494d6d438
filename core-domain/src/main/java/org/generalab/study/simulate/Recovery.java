package org.generalab.study.simulate;

import java.util.List;
import java.util.Objects;
import org.generalab.comparison.Interval;
import org.generalab.study.Layout;
import org.generalab.study.Result;
import org.generalab.study.fit.Fit;
import org.jspecify.annotations.Nullable;

/**
 * What fitting finds when the truth is known. Matrices have a row and a column for each of {@code models}.
 *
 * @param simulatedEach participants that each model generated
 * @param confusion P(a participant's winner is the column | the row generated them)
 * @param inversion P(the column generated a participant | their winner is the row); a row is empty if it never won
 * @param experimentConfusion as {@code confusion}, for the winner over a whole experiment of {@code participants}
 * @param pairs the same three, as a table
 */
public record Recovery(
        boolean simulated,
        Verdict verdict,
        List<String> models,
        List<List<Double>> confusion,
        List<List<Double>> inversion,
        List<List<Double>> experimentConfusion,
        int participants,
        int simulatedEach,
        Fit.Target target,
        int learners,
        String protocol,
        Layout design,
        List<Pair> pairs,
        List<Recovered> parameters,
        List<Estimate> estimates,
        List<String> methods)
        implements Result {
    /** A model is recovered if it wins so often when it is true. */
    public static final double ENOUGH = 0.8;

    /** A rival that wins so many of a model's participants is confusable with it. */
    public static final double CONFUSABLE = 0.2;

    /** A parameter is recovered if true and fitted values correlate so well. */
    public static final double CORRELATED = 0.7;

    /** With fewer simulated participants, a correlation says nothing. */
    public static final int LEAST_TO_CORRELATE = 5;

    /** Whether every model wins enough of its own experiments, going by their intervals. */
    public enum Verdict {
        TOLD_APART,
        CONFUSED,

        /** More simulated participants would settle it. */
        UNCERTAIN;

        static Verdict of(List<Pair> pairs) {
            List<Interval> own = pairs.stream()
                    .map(Pair::experimentInterval)
                    .filter(Objects::nonNull)
                    .toList();
            return own.stream().anyMatch(share -> share.high() < ENOUGH)
                    ? CONFUSED
                    : own.stream().allMatch(share -> share.low() >= ENOUGH) ? TOLD_APART : UNCERTAIN;
        }
    }

    /** One generating model and one winner. The interval is given where they are the same. */
    public record Pair(
            String generator,
            String winner,
            double share,
            @Nullable Double inverseShare,
            double experimentShare,
            @Nullable Interval experimentInterval) {
        public boolean confusable() {
            return !generator.equals(winner) && share >= CONFUSABLE;
        }
    }

    /** Pearson's r between true and fitted values, on the logarithms where the prior is log-uniform. */
    public record Recovered(
            String model, String parameter, @Nullable Double correlation, boolean logarithmic, double shareAtBound) {
        public boolean reliable() {
            return correlation != null && correlation >= CORRELATED;
        }
    }

    /** One simulated participant's true and fitted value, from the model that generated them. */
    public record Estimate(String model, String parameter, int participant, double generated, double fitted) {}
}
