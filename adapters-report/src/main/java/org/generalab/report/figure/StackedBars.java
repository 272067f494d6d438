package org.generalab.report.figure;

import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Sums;

/** A horizontal bar for each of some named things, in parts. */
public final class StackedBars {
    /** One bar, with an amount for each part. */
    public record Bar(String name, double... parts) {}

    private StackedBars() {}

    public static String draw(String axis, List<String> parts, List<Bar> bars) {
        Svg svg = new Svg();
        Legend legend = new Legend(svg, 0);
        IntStream.range(0, parts.size())
                .forEach(p -> legend.swatch(parts.get(p), Style.of(p).colour()));
        RowFrame frame = new RowFrame(
                svg,
                legend.bottom(),
                bars.stream().map(Bar::name).toList(),
                0,
                bars.stream().mapToDouble(bar -> Sums.of(bar.parts())).max().orElse(1),
                axis);
        for (int b = 0; b < bars.size(); b++) {
            double reached = 0;
            for (int p = 0; p < parts.size(); p++) {
                double from = frame.x.at(reached);
                reached += bars.get(b).parts()[p];
                svg.fill(
                        Svg.box(from, frame.y(b) - 8, frame.x.at(reached) - from, 16),
                        Style.of(p).colour(),
                        1);
            }
        }
        return svg.finish(frame.bottom);
    }
}
