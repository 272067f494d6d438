package org.generalab.report.figure;

import java.util.List;
import org.generalab.experiment.Text;

/** A square table of shares, each written on a shade of its size. */
public final class Matrix {
    private Matrix() {}

    /** Rows and columns have the same names, which the columns give by number if they are long. An empty row stays blank. */
    public static String draw(String rowsAre, String columnsAre, List<String> names, List<List<Double>> shares) {
        Svg svg = new Svg();
        double widest = names.stream()
                .mapToDouble(name -> Svg.width(name, Svg.FONT))
                .max()
                .orElse(0);
        double left = 40 + Math.min(330, Math.max(widest, Svg.width(rowsAre, Svg.FONT)) + 24);
        double cell = Math.min(110, (Svg.WIDTH - left - 8) / names.size());
        boolean numbered = widest > cell - 6;
        double top = 46;
        double height = 34;
        svg.title(columnsAre, left, 12, Svg.WIDTH - left);
        svg.title(rowsAre, 4, 34, left - 12);
        for (int r = 0; r < names.size(); r++) {
            svg.text(
                    numbered ? String.valueOf(r + 1) : names.get(r),
                    left + (r + 0.5) * cell,
                    top - 12,
                    Svg.Anchor.MIDDLE);
            svg.text(
                    Svg.fitted((numbered ? (r + 1) + ". " : "") + names.get(r), Svg.FONT, left - 14),
                    left - 8,
                    top + (r + 0.5) * height,
                    Svg.Anchor.END);
            for (int c = 0; c < shares.get(r).size(); c++) {
                double share = shares.get(r).get(c);
                svg.fill(
                        Svg.box(left + c * cell + 1, top + r * height + 1, cell - 2, height - 2),
                        Style.of(0).colour(),
                        (4 + Math.rint(96 * share)) / 100);
                if (cell >= 30) {
                    svg.text(
                            Text.fixed(share, 2),
                            left + (c + 0.5) * cell,
                            top + (r + 0.5) * height,
                            Svg.Anchor.MIDDLE,
                            Svg.FONT,
                            share > 0.7 ? "#fff" : Svg.INK);
                }
            }
        }
        return svg.finish(top + names.size() * height + 6);
    }
}
