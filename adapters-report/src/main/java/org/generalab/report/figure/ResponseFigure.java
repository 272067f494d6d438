package org.generalab.report.figure;

import java.util.List;
import org.generalab.comparison.ResponseProfile;
import org.jspecify.annotations.Nullable;

/** Response profiles: bars for one, and markers for those that it is compared with (Pavel et al.'s Figure 3). */
public final class ResponseFigure {
    public static final int MOST_PATTERNS = 256;

    private static final int PER_ROW = 64;
    private static final int MOST_CATEGORIES = 8;
    private static final int HEIGHT = 170;
    private static final String BAR = "#cfcfcf";

    /** One response profile. */
    public record Series(String name, Style style, List<ResponseProfile.Cell> cells) {}

    private ResponseFigure() {}

    /** With two categories, the first one's share; with more, a panel for each. With no bars, the first marks name the patterns. */
    public static String draw(@Nullable Series bars, List<Series> marks) {
        Svg svg = new Svg();
        Legend legend = new Legend(svg, 0);
        if (bars != null) {
            legend.swatch(bars.name(), BAR);
        }
        marks.forEach(series -> legend.marker(series.name(), series.style()));
        List<ResponseProfile.Cell> all =
                bars != null ? bars.cells() : marks.get(0).cells();
        List<String> categories =
                all.stream().map(ResponseProfile.Cell::category).distinct().toList();
        double top = legend.bottom();
        for (String category :
                categories.subList(0, categories.size() == 2 ? 1 : Math.min(MOST_CATEGORIES, categories.size()))) {
            List<ResponseProfile.Cell> cells = all.stream()
                    .filter(cell -> cell.category().equals(category))
                    .limit(MOST_PATTERNS)
                    .toList();
            int perRow = marks.size() < 3 ? PER_ROW : PER_ROW / 2;
            int rows = (cells.size() + perRow - 1) / perRow;
            int slots = (cells.size() + rows - 1) / rows;
            for (int from = 0; from < cells.size(); from += slots) {
                top = panel(
                        svg,
                        top,
                        cells.subList(from, Math.min(cells.size(), from + slots)),
                        slots,
                        bars != null,
                        marks);
            }
        }
        return svg.finish(top);
    }

    private static double panel(
            Svg svg, double top, List<ResponseProfile.Cell> cells, int slots, boolean bars, List<Series> marks) {
        double left = 52;
        double slot = Math.min(70, (Svg.WIDTH - left - 8) / slots);
        double right = left + slot * cells.size();
        Scale y = new Scale(0, 1, top + 26 + HEIGHT, top + 26, false);
        y.ticks(30).forEach((value, label) -> {
            svg.line(left, y.at(value), right, y.at(value), Svg.FAINT);
            svg.text(label, left - 5, y.at(value), Svg.Anchor.END, 11, Svg.INK);
        });
        svg.upright(
                Svg.fitted("Share choosing " + cells.get(0).category(), Svg.FONT, HEIGHT),
                12,
                y.at(0.5),
                Svg.Anchor.MIDDLE,
                Svg.FONT);
        int trained = (int) cells.stream().filter(ResponseProfile.Cell::trained).count();
        heading(svg, "Training", left, trained * slot, top + 12);
        heading(svg, "Transfer", left + trained * slot, right - left - trained * slot, top + 12);
        if (trained > 0 && trained < cells.size()) {
            svg.stroke(Svg.segment(left + trained * slot, top + 4, left + trained * slot, y.at(0)), "#8c8c8c", 1, true);
        }
        double size = Math.min(11, slot - 2);
        double longest = Math.min(
                110,
                cells.stream()
                        .mapToDouble(cell -> Svg.width(cell.stimulus().toString(), size))
                        .max()
                        .orElse(0));
        boolean level = longest < slot - 4;
        for (int i = 0; i < cells.size(); i++) {
            ResponseProfile.Cell cell = cells.get(i);
            double x = left + (i + 0.5) * slot;
            double gap = 0.8 * slot / (marks.size() + 1);
            double first = x - gap * (marks.size() + (bars ? 0 : 1)) / 2;
            if (bars) {
                svg.fill(
                        Svg.box(x - 0.42 * slot, y.at(cell.share()), 0.84 * slot, y.at(0) - y.at(cell.share())),
                        BAR,
                        1);
                whisker(svg, cell, first, y, Svg.INK);
            } else if (i % 2 == 1) { // a stripe keeps each pattern's marks together
                svg.fill(Svg.box(x - slot / 2, y.at(1), slot, HEIGHT), BAR, 0.25);
            }
            for (int m = 0; m < marks.size(); m++) {
                mark(svg, marks.get(m), cell, first + gap * (m + 1), y, Math.max(2, Math.min(3.6, gap * 0.55)));
            }
            String label = Svg.fitted(cell.stimulus().toString(), size, longest);
            if (level) {
                svg.text(label, x, y.at(0) + 14, Svg.Anchor.MIDDLE, size, Svg.INK);
            } else {
                svg.upright(label, x, y.at(0) + 8, Svg.Anchor.END, size);
            }
        }
        svg.line(left, y.at(0), right, y.at(0), Svg.INK);
        return y.at(0) + (level ? 28 : longest + 16);
    }

    private static void heading(Svg svg, String text, double left, double width, double y) {
        if (width > Svg.width(text, Svg.FONT)) {
            svg.text(text, left + width / 2, y, Svg.Anchor.MIDDLE);
        }
    }

    private static void mark(Svg svg, Series series, ResponseProfile.Cell beside, double x, Scale y, double size) {
        series.cells().stream()
                .filter(cell -> cell.stimulus().equals(beside.stimulus())
                        && cell.category().equals(beside.category()))
                .findFirst()
                .ifPresent(cell -> {
                    whisker(svg, cell, x, y, series.style().colour());
                    series.style().mark(svg, x, y.at(cell.share()), size);
                });
    }

    private static void whisker(Svg svg, ResponseProfile.Cell cell, double x, Scale y, String colour) {
        if (cell.interval() != null) {
            svg.line(x, y.at(cell.interval().low()), x, y.at(cell.interval().high()), colour);
        }
    }
}
