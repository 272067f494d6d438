package org.generalab.report.figure;

/** Keys that flow across the figure and wrap. */
final class Legend {
    private static final int LINE = 18;

    private final Svg svg;
    private double x = 4;
    private double y;

    Legend(Svg svg, double top) {
        this.svg = svg;
        this.y = top + LINE / 2.0;
    }

    Legend marker(String name, Style style) {
        style.mark(svg, place(name), y, 4);
        return this;
    }

    Legend swatch(String name, String colour) {
        String box = Svg.box(place(name) - 6, y - 6, 12, 12);
        svg.fill(box, colour, 1);
        svg.stroke(box, "#8c8c8c", 0.6, false);
        return this;
    }

    /** Writes a name, and returns the x of its key. */
    private double place(String name) {
        String label = Svg.fitted(name, Svg.FONT, Svg.WIDTH - 40);
        double width = 18 + Svg.width(label, Svg.FONT);
        if (x + width > Svg.WIDTH) {
            x = 4;
            y += LINE;
        }
        svg.text(label, x + 18, y, Svg.Anchor.START);
        x += width + 16;
        return x - width - 9;
    }

    double bottom() {
        return y + LINE / 2.0 + 4;
    }
}
