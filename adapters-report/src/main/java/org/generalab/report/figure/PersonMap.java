package org.generalab.report.figure;

import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;

/** A row for each person and a column for each pattern. */
public final class PersonMap {
    /** With more people, evenly spaced rows stand for the rest. */
    public static final int MOST_ROWS = 600;

    private static final int MOST_NAMED = 64;

    /** One person's answers to each group of patterns. */
    public record Line(String id, List<Profile> answers) {}

    /** Patterns that stand together under a heading. */
    public record Columns(String heading, List<Stimulus> patterns) {}

    private PersonMap() {}

    public static String draw(List<Columns> groups, List<Line> everyone) {
        int count = Math.min(MOST_ROWS, everyone.size());
        List<Line> lines = IntStream.range(0, count)
                .mapToObj(r -> everyone.get((int) ((long) r * everyone.size() / count)))
                .toList();
        Svg svg = new Svg();
        List<Profile> all =
                lines.stream().flatMap(line -> line.answers().stream()).toList();
        double top = Strips.legend(svg, all.get(0).categories(), all).bottom();
        boolean named = count <= MOST_NAMED;
        double height = named ? Math.min(16, 780.0 / count) : Math.max(1, Math.floor(640.0 / count));
        double names = named
                ? Math.min(
                        150,
                        lines.stream()
                                .mapToDouble(line -> Svg.width(line.id(), 10))
                                .max()
                                .orElse(0))
                : 14;
        double cell = Math.min(
                24,
                (Svg.WIDTH - names - 14 - 12 * groups.size())
                        / groups.stream()
                                .mapToInt(group -> group.patterns().size())
                                .sum());
        double first = top
                + 22
                + groups.stream()
                        .mapToDouble(group -> Strips.headerHeight(group.patterns(), cell))
                        .max()
                        .orElse(0);
        double left = names + 12;
        for (int g = 0; g < groups.size(); g++) {
            Columns group = groups.get(g);
            Strips strips = new Strips(svg, left, cell, height);
            svg.title(group.heading(), left, top + 10, group.patterns().size() * cell + 8);
            strips.header(group.patterns(), first);
            for (int r = 0; r < count; r++) {
                strips.add(lines.get(r).answers().get(g), first + r * height);
            }
            strips.finish();
            left += group.patterns().size() * cell + 12;
        }
        for (int r = 0; named && r < count; r++) {
            svg.text(
                    Svg.fitted(lines.get(r).id(), 10, names),
                    names + 6,
                    first + (r + 0.5) * height,
                    Svg.Anchor.END,
                    10,
                    Svg.INK);
        }
        if (!named) {
            svg.upright(
                    Text.fixed(everyone.size(), 0) + " people",
                    10,
                    first + count * height / 2,
                    Svg.Anchor.MIDDLE,
                    Svg.FONT);
        }
        return svg.finish(first + count * height + 6);
    }
}
