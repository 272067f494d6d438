package org.generalab.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.generalab.experiment.Text;
import org.generalab.gradient.Dimension;
import org.generalab.gradient.MeanGradient;
import org.generalab.gradient.Measures;
import org.generalab.report.figure.Chart;
import org.generalab.report.figure.Style;
import org.generalab.study.shift.Shifts;

/** The charts that the reports on gradients share. */
final class GradientCharts {
    static final String MEASURES =
            "The gradient mean is Σ x g / Σ g. The mode is the mean of the stimuli that tie for the highest response once it is rounded to two decimals. Peak shift is the distance from S+ to the mode, and area shift is responding beyond S+ "
                    + "less responding on the side of S-, over equally long ranges, divided by their sum. Both are positive away from S-; with no S- they have no sign.";

    private GradientCharts() {}

    /** Empty axes over a dimension, with S+ and S- marked. */
    static Chart along(String title, Dimension dimension, String response) {
        Chart chart = new Chart(title, "Stimulus", response).rule(dimension.sPlus(), "S+");
        if (dimension.sMinus() != null) {
            chart.rule(dimension.sMinus(), "S−");
        }
        dimension.stimuli().stream()
                .limit(dimension.stimuli().size() > 16 ? 0 : 16)
                .forEach(x -> chart.tick(x, Text.plain(x)));
        return chart;
    }

    static List<Chart.Point> points(MeanGradient gradient) {
        return gradient.points().stream()
                .map(point -> new Chart.Point(point.stimulus(), point.response(), point.interval()))
                .toList();
    }

    /** One setting's gradient at each level of training. */
    static Chart byLevel(String title, Dimension dimension, List<Shifts.Level> levels) {
        Chart chart = along(title, dimension, "Output").including(0, 1);
        for (int i = 0; i < levels.size(); i++) {
            MeanGradient gradient = levels.get(i).detail();
            chart.line(
                    levels.get(i).level(),
                    Style.ordered(i, levels.size()),
                    gradient == null ? List.of() : points(gradient));
        }
        return chart;
    }

    /** Empty axes over the levels of training, least first. */
    static Chart overTraining(String title, String measure, List<Shifts.Level> levels) {
        boolean bySse = levels.get(0).trials() == null;
        Chart chart =
                new Chart(title, bySse ? "SSE criterion (more training to the right)" : "Trials of training", measure);
        IntStream.range(0, levels.size())
                .forEach(i -> chart.tick(
                        i,
                        bySse
                                ? Text.plain(requireNonNull(levels.get(i).sse()))
                                : Words.whole(levels.get(i).trials())));
        return chart;
    }

    /** The gradient mean, or else the mode, at each level. */
    static List<Chart.Point> course(List<Shifts.Level> levels, boolean mean) {
        List<Chart.Point> points = new ArrayList<>();
        for (int i = 0; i < levels.size(); i++) {
            MeanGradient gradient = levels.get(i).detail();
            Double value = mean ? levels.get(i).mean() : levels.get(i).mode();
            if (gradient != null && value != null) {
                points.add(new Chart.Point(i, value, mean ? gradient.meanInterval() : gradient.modeInterval()));
            }
        }
        return points;
    }

    /** One measure for several settings, each with a name. */
    static Chart compared(String title, boolean mean, Map<String, List<Shifts.Level>> settings) {
        Chart chart = overTraining(
                title,
                mean ? "Gradient mean" : "Gradient mode",
                settings.values().iterator().next());
        int series = 0;
        for (Map.Entry<String, List<Shifts.Level>> setting : settings.entrySet()) {
            chart.line(setting.getKey(), Style.of(series++), course(setting.getValue(), mean));
        }
        return chart;
    }

    static String mode(Measures measures) {
        return Words.fixed(measures.mode(), 1) + (measures.peakAtEdge() ? " (edge)" : "");
    }
}
