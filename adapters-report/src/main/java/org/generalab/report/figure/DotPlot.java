package org.generalab.report.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.generalab.comparison.Interval;
import org.jspecify.annotations.Nullable;

/** One value for each of some named things, along one axis. */
public final class DotPlot {
    private static final int ROW = 22;

    private record Dot(String name, double value, Interval interval, Style style) {}

    private final String axis;
    private final List<Dot> dots = new ArrayList<>();
    private final DoubleSummaryStatistics range = new DoubleSummaryStatistics();

    public DotPlot(String axis) {
        this.axis = axis;
    }

    public DotPlot add(String name, double value, @Nullable Interval interval, Style style) {
        Dot dot = new Dot(name, value, interval == null ? new Interval(value, value) : interval, style);
        dots.add(dot);
        return including(value, dot.interval().low(), dot.interval().high());
    }

    public DotPlot including(double... values) {
        Arrays.stream(values).forEach(range);
        return this;
    }

    public String draw() {
        Svg svg = new Svg();
        double room = Math.min(
                420,
                dots.stream()
                        .mapToDouble(dot -> Svg.width(dot.name(), Svg.FONT))
                        .max()
                        .orElse(0));
        Scale x = Scale.covering(range.getMin(), range.getMax(), room + 30, Svg.WIDTH - 40);
        double floor = 6 + dots.size() * ROW;
        x.ticks(80).forEach((value, label) -> {
            svg.line(x.at(value), 4, x.at(value), floor, Svg.FAINT);
            svg.text(label, x.at(value), floor + 12, Svg.Anchor.MIDDLE, 11, Svg.INK);
        });
        for (int i = 0; i < dots.size(); i++) {
            Dot dot = dots.get(i);
            double y = 6 + (i + 0.5) * ROW;
            svg.text(Svg.fitted(dot.name(), Svg.FONT, room), room + 8, y, Svg.Anchor.END);
            svg.line(x.start(), y, x.end(), y, "#f0f0f0");
            svg.stroke(
                    Svg.segment(
                            x.at(dot.interval().low()), y, x.at(dot.interval().high()), y),
                    dot.style().colour(),
                    2,
                    false);
            dot.style().mark(svg, x.at(dot.value()), y, 4.5);
        }
        svg.text(axis, (x.start() + x.end()) / 2, floor + 31, Svg.Anchor.MIDDLE);
        return svg.finish(floor + 42);
    }
}
