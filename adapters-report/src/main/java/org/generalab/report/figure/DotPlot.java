package org.generalab.report.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.generalab.comparison.Interval;
import org.jspecify.annotations.Nullable;

/** One value for each of some named things, along one axis. */
public final class DotPlot {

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
        RowFrame frame =
                new RowFrame(svg, 0, dots.stream().map(Dot::name).toList(), range.getMin(), range.getMax(), axis);
        Scale x = frame.x;
        for (int i = 0; i < dots.size(); i++) {
            Dot dot = dots.get(i);
            double y = frame.y(i);
            svg.stroke(
                    Svg.segment(
                            x.at(dot.interval().low()), y, x.at(dot.interval().high()), y),
                    dot.style().colour(),
                    2,
                    false);
            dot.style().mark(svg, x.at(dot.value()), y, 4.5);
        }
        return svg.finish(frame.bottom);
    }
}
