package org.generalab.data.recipe;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.generalab.data.table.Row;
import org.generalab.data.table.Sheet;
import org.generalab.data.table.Table;
import org.generalab.experiment.BadInput;

/** A row as a recipe sees it: cells by column name, with the usual words for nothing read as empty. */
record Line(Origin origin, Row row, Map<String, String> added) {
    /** One table of one file. */
    static final class Origin {
        final String path;
        final String sheet;
        final Row header;
        /** Whether commas separate its cells, and so cannot be its decimal mark. */
        final boolean commaSeparated;

        private final Set<String> missing;
        private final Map<String, Integer> places = new HashMap<>();

        Origin(String path, String sheet, Sheet.Header header, Set<String> missing) {
            this.path = path;
            this.sheet = sheet;
            this.header = header.row();
            this.commaSeparated = header.reading().separator() == ',';
            this.missing = missing;
        }

        /** The column of exactly this name, or else the one that differs only in case and spacing; -1 for none. */
        int place(String name) {
            return places.computeIfAbsent(name, unused -> {
                boolean exact = header.cells().contains(name);
                int[] found = IntStream.range(0, header.cells().size())
                        .filter(c -> exact
                                ? header.cell(c).equals(name)
                                : Table.normal(header.cell(c)).equals(Table.normal(name)))
                        .toArray();
                if (found.length > 1) {
                    throw header.fault(
                            "the column '" + name + "' occurs " + found.length + " times. Rename all but one.");
                }
                return found.length == 0 ? -1 : found[0];
            });
        }
    }

    static final Set<String> BUILT_IN = Set.of("@path", "@file", "@sheet");

    /** A column that this file lacks is empty, as in a session that was broken off. */
    String get(String name) {
        String cell = switch (name) {
            case "@path" -> origin.path;
            case "@file" -> origin.path.substring(origin.path.lastIndexOf('/') + 1);
            case "@sheet" -> origin.sheet;
            default -> added.containsKey(name) ? added.get(name) : row.cell(origin.place(name));
        };
        return cell == null || origin.missing.contains(cell) ? "" : cell;
    }

    /** Text that may be a number, with a decimal point. */
    String dotted(String text) {
        if (origin.commaSeparated) {
            Table.refuseThousands(text, row);
        }
        return text.replace(',', '.');
    }

    BadInput fault(String problem) {
        return row.fault(problem);
    }
}
