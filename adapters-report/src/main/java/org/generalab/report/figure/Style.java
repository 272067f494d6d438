package org.generalab.report.figure;

import java.util.List;
import java.util.Locale;

/** A series' colour and marker. The colours are Okabe and Ito's, and markers differ too, so colour is never the only cue. */
public record Style(String colour, int marker) {
    public static final Style PEOPLE = new Style(Svg.INK, 0);
    public static final Style MUTED = new Style("#8c8c8c", 0);

    public static final Style FAINT = new Style("#bdbdbd", 0);

    /** Stops along viridis, light to dark, which keeps its order in any colour vision. */
    private static final int[] RAMP = {0x9fda3a, 0x35b779, 0x26828e, 0x3e4989, 0x440154};

    private static final List<String> COLOURS =
            List.of("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#b8ab1e");
    /** Corners on a unit circle, and the angle of the first: circle, square, triangle, diamond, inverted triangle. */
    private static final int[][] MARKERS = {{12, 0}, {4, 45}, {3, -90}, {4, 0}, {3, 90}};

    /** The style of the i-th series. */
    public static Style of(int index) {
        return new Style(COLOURS.get(index % COLOURS.size()), (index + 1) % MARKERS.length);
    }

    /** The style of the i-th of some series that have an order. */
    public static Style ordered(int index, int count) {
        double at = count < 2 ? 2 : index * (RAMP.length - 1.0) / (count - 1);
        int stop = Math.min(RAMP.length - 2, (int) at);
        int colour = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            colour |= (int) (((RAMP[stop] >> shift) & 255) * (stop + 1 - at)
                            + ((RAMP[stop + 1] >> shift) & 255) * (at - stop))
                    << shift;
        }
        return new Style(String.format(Locale.ROOT, "#%06x", colour), index % MARKERS.length);
    }

    void mark(Svg svg, double x, double y, double size) {
        int corners = MARKERS[marker][0];
        double radius = corners > 4 ? size : size * 1.3;
        StringBuilder path = new StringBuilder();
        for (int c = 0; c < corners; c++) {
            double angle = StrictMath.toRadians(MARKERS[marker][1] + 360.0 * c / corners);
            path.append(c == 0 ? 'M' : 'L')
                    .append(Svg.number(x + radius * StrictMath.cos(angle)))
                    .append(' ')
                    .append(Svg.number(y + radius * StrictMath.sin(angle)));
        }
        svg.fill(path.append('z'), colour, 1);
    }
}
