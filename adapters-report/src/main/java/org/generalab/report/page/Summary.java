package org.generalab.report.page;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A document's finding and key tables, as terminal text. */
public final class Summary {
    private static final int WIDTH = 100;
    private static final int MOST_ROWS = 50;

    private Summary() {}

    public static String of(Document document) {
        StringBuilder out = new StringBuilder(wrapped(document.title()));
        for (Block block : document.opening()) {
            out.append('\n')
                    .append(wrapped(
                            block instanceof Block.Caution caution
                                    ? caution.text()
                                    : ((Block.Paragraph) block).text()));
        }
        for (Block block : document.body()) {
            if (block instanceof Block.Grid grid && grid.key()) {
                out.append('\n')
                        .append(wrapped(Splitter.on(". ")
                                .split(grid.caption())
                                .iterator()
                                .next()))
                        .append(table(grid));
            } else if (block instanceof Block.Terminal terminal) {
                out.append('\n');
                terminal.lines()
                        .forEach(line -> out.append(wrapped(line).replaceAll("\n(?=.)", "\n" + " ".repeat(20))));
            }
        }
        return out.toString();
    }

    /** Text from a user's file must not be able to steer their terminal. */
    public static String printable(String text) {
        return CharMatcher.javaIsoControl().replaceFrom(text, ' ');
    }

    private static String wrapped(String text) {
        return printable(text).replaceAll("(.{1," + WIDTH + "})(?: +|$)", "$1\n");
    }

    private static String table(Block.Grid grid) {
        List<List<String>> lines = Stream.concat(
                        Stream.of(grid.header()), grid.rows().stream().limit(MOST_ROWS))
                .toList();
        int[] widths = IntStream.range(0, grid.header().size())
                .map(c -> lines.stream()
                        .mapToInt(line -> line.get(c).length())
                        .max()
                        .orElse(0))
                .toArray();
        StringBuilder out = new StringBuilder();
        for (List<String> line : lines) {
            String cells = IntStream.range(0, widths.length)
                    .mapToObj(c -> c < grid.textColumns()
                            ? Strings.padEnd(line.get(c), widths[c], ' ')
                            : Strings.padStart(line.get(c), widths[c], ' '))
                    .collect(joining("  "));
            out.append("  ").append(printable(cells).stripTrailing()).append('\n');
        }
        return grid.rows().size() > MOST_ROWS ? out + "  ... and more; --json or --out gives all.\n" : out.toString();
    }
}
