package org.generalab.report.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;

/** Profiles as rows of coloured cells. Cells of one colour share a path, which keeps large maps small. */
final class Strips {
    private static final String TIED = "#9a9a9a";
    private static final String MISSING = "#f4f4f4";

    private final Svg svg;
    private final double left;
    private final double width;
    private final double height;
    private final Map<String, StringBuilder> paths = new TreeMap<>();
    private final List<Runnable> letters = new ArrayList<>();

    /** Strips that start at {@code left}, with cells of this size. */
    Strips(Svg svg, double left, double width, double height) {
        this.svg = svg;
        this.left = left;
        this.width = width;
        this.height = height;
    }

    static Legend legend(Svg svg, List<String> categories, List<Profile> profiles) {
        Legend legend = new Legend(svg, 0);
        IntStream.range(0, categories.size()).forEach(k -> legend.swatch(categories.get(k), colour(k)));
        for (int undecided : new int[] {Profile.TIED, Profile.MISSING}) {
            if (profiles.stream()
                    .anyMatch(profile ->
                            IntStream.range(0, profile.size()).anyMatch(i -> profile.cell(i) == undecided))) {
                legend.swatch(undecided == Profile.TIED ? "tied" : "missing", colour(undecided));
            }
        }
        return legend;
    }

    private static String colour(int cell) {
        return cell == Profile.TIED
                ? TIED
                : cell == Profile.MISSING ? MISSING : Style.of(cell).colour();
    }

    private static double labelSize(double width) {
        return Math.min(11, width - 1.5);
    }

    /** The height that {@link #header} needs for cells of this width; 0 where labels would be too small to read. */
    static double headerHeight(List<Stimulus> patterns, double width) {
        return width < 8.5
                ? 0
                : 6
                        + Math.min(
                                100,
                                patterns.stream()
                                        .mapToDouble(pattern -> Svg.width(pattern.toString(), labelSize(width)))
                                        .max()
                                        .orElse(0));
    }

    /** Names the patterns above the first strip. */
    void header(List<Stimulus> patterns, double bottom) {
        for (int i = 0; width >= 8.5 && i < patterns.size(); i++) {
            svg.upright(
                    Svg.fitted(patterns.get(i).toString(), labelSize(width), 100),
                    left + (i + 0.5) * width,
                    bottom - 4,
                    Svg.Anchor.START,
                    labelSize(width));
        }
    }

    void add(Profile profile, double top) {
        double gap = Math.min(width, height) >= 6 ? 1 : 0;
        boolean lettered =
                Math.min(width, height) >= 13 && profile.categories().stream().allMatch(label -> label.length() == 1);
        for (int i = 0; i < profile.size(); i++) {
            int cell = profile.cell(i);
            int first = i;
            while (gap == 0 && i + 1 < profile.size() && profile.cell(i + 1) == cell) {
                i++;
            }
            paths.computeIfAbsent(colour(cell), unused -> new StringBuilder())
                    .append(Svg.box(
                            left + first * width, top, (i - first + 1) * width - gap, height - (height >= 6 ? 1 : 0)));
            if (lettered && cell >= 0) {
                letters.add(() -> svg.text(
                        profile.label(first),
                        left + (first + 0.5) * width - 0.5,
                        top + height / 2 - 0.5,
                        Svg.Anchor.MIDDLE,
                        9,
                        cell == 0 ? "#fff" : Svg.INK));
            }
        }
    }

    void finish() {
        paths.forEach((colour, path) -> svg.fill(path, colour, 1));
        letters.forEach(Runnable::run);
    }
}
