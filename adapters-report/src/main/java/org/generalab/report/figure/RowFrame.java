package org.generalab.report.figure;

import java.util.List;

/** Named rows beside one horizontal axis. */
final class RowFrame {
    private static final int ROW = 22;

    final Scale x;
    final double bottom;

    private final double top;

    RowFrame(Svg svg, double top, List<String> names, double low, double high, String axis) {
        this.top = top + 6;
        double room = Math.min(
                420,
                names.stream()
                        .mapToDouble(name -> Svg.width(name, Svg.FONT))
                        .max()
                        .orElse(0));
        double floor = this.top + names.size() * ROW;
        x = Scale.covering(low, high, room + 30, Svg.WIDTH - 40);
        bottom = floor + 42;
        x.ticks(80).forEach((value, label) -> {
            svg.line(x.at(value), top + 4, x.at(value), floor, Svg.FAINT);
            svg.text(label, x.at(value), floor + 12, Svg.Anchor.MIDDLE, 11, Svg.INK);
        });
        for (int i = 0; i < names.size(); i++) {
            svg.text(Svg.fitted(names.get(i), Svg.FONT, room), room + 8, y(i), Svg.Anchor.END);
            svg.line(x.start(), y(i), x.end(), y(i), "#f0f0f0");
        }
        svg.text(axis, (x.start() + x.end()) / 2, floor + 31, Svg.Anchor.MIDDLE);
    }

    /** The middle of a row. */
    double y(int row) {
        return top + (row + 0.5) * ROW;
    }
}
