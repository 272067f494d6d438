package org.generalab.report.figure;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import org.generalab.comparison.Dendrogram;
import org.generalab.comparison.Tree;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;

/** Dendrograms side by side on one scale, each leaf with its profile and count (Pavel et al.'s Figure 4). */
public final class TreeFigure {
    /** A larger tree is cut into this many clusters. */
    public static final int MOST_ROWS = 40;

    private static final int ROW = 15;

    /**
     * One tree.
     *
     * @param amount a row's label, from the sum of its leaves' counts
     */
    public record Panel(String title, Dendrogram dendrogram, LongFunction<String> amount) {}

    private TreeFigure() {}

    /** Draws the panels; rows that hold a {@code shared} profile are marked. The patterns may be unknown. */
    public static String draw(List<Panel> panels, List<Stimulus> patterns, Set<Profile> shared) {
        Svg svg = new Svg();
        List<Profile> all = panels.stream()
                .flatMap(panel -> panel.dendrogram().leaves().stream())
                .toList();
        Legend legend = Strips.legend(svg, all.get(0).categories(), all);
        if (!shared.isEmpty()) {
            legend.marker("given by both", new Style(Svg.INK, 3));
        }
        double highest = panels.stream()
                .flatMap(panel -> panel.dendrogram().merges().stream())
                .mapToDouble(Tree.Merge::height)
                .max()
                .orElse(1);
        double width = (double) Svg.WIDTH / panels.size();
        double bottom = 0;
        for (int p = 0; p < panels.size(); p++) {
            bottom = Math.max(
                    bottom, panel(svg, panels.get(p), patterns, shared, highest, p * width, legend.bottom(), width));
        }
        return svg.finish(bottom);
    }

    private static double panel(
            Svg svg,
            Panel panel,
            List<Stimulus> patterns,
            Set<Profile> shared,
            double highest,
            double left,
            double top,
            double width) {
        Dendrogram dendrogram = panel.dendrogram();
        Tree tree = dendrogram.tree();
        int cells = dendrogram.leaves().get(0).size();
        double cell = Math.min(16, (width * 0.75 - 70) / cells);
        double stripLeft = left + Math.min(width * 0.55, width - 70 - cell * cells);
        double first = top + 26 + Strips.headerHeight(patterns, cell);
        Scale x = Scale.covering(0, highest, stripLeft - 6, left + 14);
        Strips strips = new Strips(svg, stripLeft, cell, ROW);
        svg.title(panel.title(), left + 4, top + 11, width - 12);
        strips.header(patterns, first);
        List<Integer> rows = tree.cut(MOST_ROWS);
        Map<Integer, double[]> places = new HashMap<>();
        for (int r = 0; r < rows.size(); r++) {
            List<Integer> leaves = tree.leavesUnder(rows.get(r));
            double y = first + (r + 0.5) * ROW;
            places.put(rows.get(r), new double[] {x.at(0), y});
            strips.add(typical(dendrogram, leaves), first + r * ROW);
            svg.text(
                    panel.amount()
                            .apply(leaves.stream()
                                    .mapToLong(dendrogram.counts()::get)
                                    .sum()),
                    stripLeft + cell * cells + 17,
                    y,
                    Svg.Anchor.START,
                    11,
                    Svg.INK);
            if (leaves.stream().map(dendrogram.leaves()::get).anyMatch(shared::contains)) {
                new Style(Svg.INK, 3).mark(svg, stripLeft + cell * cells + 8, y, 3.6);
            }
            if (leaves.size() > 1) { // a wedge as long as the cluster is wide
                double reach = x.at(tree.merges()
                        .get(rows.get(r) - dendrogram.leaves().size())
                        .height());
                svg.fill(Svg.segment(reach, y, x.at(0), y - 5) + "v10z", "#b5b5b5", 1);
            }
        }
        strips.finish();
        branches(svg, dendrogram, places, x);
        double floor = first + rows.size() * ROW + 6;
        svg.line(x.start(), floor, x.end(), floor, Svg.INK);
        x.ticks(36).forEach((value, label) -> {
            svg.line(x.at(value), floor, x.at(value), floor + 4, Svg.INK);
            svg.text(label, x.at(value), floor + 13, Svg.Anchor.MIDDLE, 11, Svg.INK);
        });
        svg.text("Hamming distance, of " + cells, left + 8, floor + 30, Svg.Anchor.START);
        return floor + 42;
    }

    private static void branches(Svg svg, Dendrogram dendrogram, Map<Integer, double[]> places, Scale x) {
        StringBuilder path = new StringBuilder();
        for (int m = 0; m < dendrogram.merges().size(); m++) {
            Tree.Merge merge = dendrogram.merges().get(m);
            double[] a = places.get(merge.left());
            double[] b = places.get(merge.right());
            if (a != null && b != null) {
                double at = x.at(merge.height());
                path.append(Svg.segment(a[0], a[1], at, a[1]))
                        .append('V')
                        .append(Svg.number(b[1]))
                        .append('H')
                        .append(Svg.number(b[0]));
                places.put(dendrogram.leaves().size() + m, new double[] {at, (a[1] + b[1]) / 2});
            }
        }
        svg.stroke(path, "#444", 1, false);
    }

    /** A lone leaf's profile, or a cluster's majority answer to each pattern. */
    private static Profile typical(Dendrogram dendrogram, List<Integer> leaves) {
        Profile any = dendrogram.leaves().get(leaves.get(0));
        return leaves.size() == 1
                ? any
                : new Profile(
                        any.categories(),
                        any.size(),
                        i -> Profile.strongest(any.categories().size(), k -> (double) leaves.stream()
                                .filter(leaf -> dendrogram.leaves().get(leaf).cell(i) == k)
                                .mapToLong(dendrogram.counts()::get)
                                .sum()));
    }
}
