package org.generalab.report.figure;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import org.generalab.comparison.Interval;
import org.jspecify.annotations.Nullable;

/** A panel of lines or points on two axes. Several panels make one figure with one legend. */
public final class Chart {
    /** A value and its interval, if it has one. */
    public record Point(double x, double y, @Nullable Interval interval) {
        public Point(double x, double y) {
            this(x, y, null);
        }
    }

    private record Series(String name, Style style, List<Point> points, boolean joined) {}

    private final String title;
    private final String xLabel;
    private final String yLabel;
    private final List<Series> series = new ArrayList<>();
    private final Map<Double, String> rules = new TreeMap<>();
    private final SortedMap<Double, String> xTicks = new TreeMap<>();
    private final DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
    private boolean logX;
    private boolean logY;

    public Chart(String title, String xLabel, String yLabel) {
        this.title = title;
        this.xLabel = xLabel;
        this.yLabel = yLabel;
    }

    /** Adds a line with a band for its intervals. One with no name has no key in the legend. */
    public Chart line(String name, Style style, List<Point> points) {
        return add(new Series(name, style, points, true));
    }

    public Chart points(String name, Style style, List<Point> points) {
        return add(new Series(name, style, points, false));
    }

    private Chart add(Series added) {
        for (Point point : added.points()) {
            xs.accept(point.x());
            ys.accept(point.y());
            if (point.interval() != null) {
                including(point.interval().low(), point.interval().high());
            }
        }
        if (!added.points().isEmpty()) {
            series.add(added);
        }
        return this;
    }

    /** Makes the y axis reach these values. */
    public Chart including(double... values) {
        Arrays.stream(values).forEach(ys);
        return this;
    }

    /** Adds a labelled vertical line. */
    public Chart rule(double x, String label) {
        rules.put(x, label);
        xs.accept(x);
        return this;
    }

    /** Names a place on the x axis, in place of the usual ticks. */
    public Chart tick(double x, String label) {
        xTicks.put(x, label);
        xs.accept(x);
        return this;
    }

    public Chart logX() {
        logX = true;
        return this;
    }

    public Chart logY() {
        logY = true;
        return this;
    }

    public String draw() {
        return draw(List.of(this), 1);
    }

    /** Draws panels in rows of so many. */
    public static String draw(List<Chart> panels, int columns) {
        Svg svg = new Svg();
        Legend legend = new Legend(svg, 0);
        Map<String, Style> keys = new LinkedHashMap<>();
        panels.forEach(panel -> panel.series.stream()
                .filter(one -> !one.name().isEmpty())
                .forEach(one -> keys.putIfAbsent(one.name(), one.style())));
        keys.forEach(legend::marker);
        int across = Math.max(1, Math.min(columns, panels.size()));
        double width = (double) Svg.WIDTH / across;
        double height = across == 1 ? 300 : across == 2 ? 260 : 210;
        double top = keys.isEmpty() ? 0 : legend.bottom();
        for (int p = 0; p < panels.size(); p++) {
            int row = p / across;
            panels.get(p).draw(svg, p % across * width, top + row * height, width, height);
        }
        return svg.finish(top + Math.ceil((double) panels.size() / across) * height);
    }

    private void draw(Svg svg, double left, double top, double width, double height) {
        double ceiling = top + (title.isEmpty() ? 10 : 28) + (rules.isEmpty() ? 0 : 12);
        double floor = top + height - 46;
        Scale y = ys.getCount() == 0
                ? Scale.covering(0, 1, floor, ceiling)
                : logY
                        ? new Scale(ys.getMin(), ys.getMax(), floor - 6, ceiling, true)
                        : Scale.covering(ys.getMin(), ys.getMax(), floor, ceiling);
        SortedMap<Double, String> yTicks = y.ticks(28);
        double axis = left
                + 28
                + yTicks.values().stream()
                        .mapToDouble(label -> Svg.width(label, 11))
                        .max()
                        .orElse(0);
        double right = left + width - 20;
        Scale x = xs.getCount() == 0
                ? new Scale(0, 1, axis, right, false)
                : new Scale(xs.getMin(), xs.getMax(), axis + 12, right - 12, logX);
        svg.title(title, left + 4, top + 11, width - 12);
        yTicks.forEach((value, label) -> {
            svg.line(axis, y.at(value), right, y.at(value), Svg.FAINT);
            svg.text(label, axis - 5, y.at(value), Svg.Anchor.END, 11, Svg.INK);
        });
        svg.line(axis, floor, right, floor, Svg.INK);
        svg.upright(
                Svg.fitted(yLabel, Svg.FONT, floor - ceiling + 20),
                left + 10,
                (floor + ceiling) / 2,
                Svg.Anchor.MIDDLE,
                Svg.FONT);
        svg.text(Svg.fitted(xLabel, Svg.FONT, right - axis), (axis + right) / 2, floor + 32, Svg.Anchor.MIDDLE);
        labelAlong(
                svg,
                x,
                xTicks.isEmpty() ? x.ticks(width < 300 ? 40 : 60) : xTicks,
                floor + 14,
                at -> svg.line(at, floor, at, floor + 4, Svg.INK));
        labelAlong(
                svg, x, rules, ceiling - 9, at -> svg.stroke(Svg.segment(at, ceiling, at, floor), "#8c8c8c", 1, true));
        series.stream().filter(Series::joined).forEach(one -> band(svg, one, x, y));
        series.forEach(one -> plot(svg, one, x, y));
    }

    /** Marks every place, and labels those that have room. */
    private static void labelAlong(Svg svg, Scale x, Map<Double, String> labels, double y, DoubleConsumer mark) {
        double taken = Double.NEGATIVE_INFINITY;
        for (Map.Entry<Double, String> entry : labels.entrySet()) {
            double at = x.at(entry.getKey());
            String label = Svg.fitted(entry.getValue(), 11, 62);
            double half = Svg.width(label, 11) / 2;
            mark.accept(at);
            if (at - half > taken) {
                svg.text(label, at, y, Svg.Anchor.MIDDLE, 11, Svg.INK);
                taken = at + half + 2;
            }
        }
    }

    private static void band(Svg svg, Series series, Scale x, Scale y) {
        Deque<String> outline = new ArrayDeque<>();
        for (Point point : series.points()) {
            if (point.interval() != null) {
                outline.addFirst(Svg.number(x.at(point.x())) + " "
                        + Svg.number(y.at(point.interval().high())));
                outline.addLast(Svg.number(x.at(point.x())) + " "
                        + Svg.number(y.at(point.interval().low())));
            }
        }
        if (!outline.isEmpty()) {
            svg.fill("M" + String.join("L", outline) + "z", series.style().colour(), 0.14);
        }
    }

    private static void plot(Svg svg, Series series, Scale x, Scale y) {
        List<Point> points = series.points();
        if (series.joined()) {
            svg.stroke(
                    points.stream()
                            .map(point -> Svg.number(x.at(point.x())) + " " + Svg.number(y.at(point.y())))
                            .collect(joining("L", "M", "")),
                    series.style().colour(),
                    series.style().equals(Style.PEOPLE)
                            ? 2.4
                            : series.name().isEmpty() && points.get(0).interval() == null ? 0.7 : 1.5,
                    false);
        }
        boolean marked = !series.joined() || !series.name().isEmpty();
        int every = series.joined() ? 1 + points.size() / 30 : 1;
        for (int i = 0; marked && i < points.size(); i += every) {
            Point point = points.get(i);
            if (!series.joined() && point.interval() != null) {
                svg.line(
                        x.at(point.x()),
                        y.at(point.interval().low()),
                        x.at(point.x()),
                        y.at(point.interval().high()),
                        series.style().colour());
            }
            series.style().mark(svg, x.at(point.x()), y.at(point.y()), 2.8);
        }
    }
}
