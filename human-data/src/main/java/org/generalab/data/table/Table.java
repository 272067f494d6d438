package org.generalab.data.table;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.io.CharSource;
import java.io.IOException;
import java.io.Reader;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;

/** A header and the rows below it. Lines above the header, such as a title, are passed over. */
public final class Table {
    /** How many rows may stand above the header. */
    private static final int MOST_ROWS_ABOVE = 50;

    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", ".");
    private static final Pattern SPACING = Pattern.compile("[\\s_-]+");

    private final Row header;
    private final Iterator<Row> rows;
    private final boolean commaSeparated;

    private Table(Row header, Iterator<Row> rows, boolean commaSeparated) {
        this.header = header;
        this.rows = rows;
        this.commaSeparated = commaSeparated;
    }

    /**
     * Finds the header: the row, under any separator, with the most names that are {@code known}.
     *
     * @param expected what to tell the user if there is none
     */
    public static <T> T read(
            String file, CharSource text, Predicate<String> known, String expected, Function<Table, T> reader)
            throws IOException {
        Row best = null;
        char separator = ',';
        long most = -1;
        for (char candidate : SEPARATORS) {
            try (Reader start = text.openStream()) {
                for (Iterator<Row> top = Iterators.limit(new DelimitedRows(file, start, candidate), MOST_ROWS_ABOVE);
                        top.hasNext(); ) {
                    Row row = top.next();
                    long names = row.cells().stream()
                            .map(Table::normal)
                            .filter(known)
                            .distinct()
                            .count();
                    if (names > most) {
                        best = row;
                        separator = candidate;
                        most = names;
                    }
                }
            }
        }
        if (best == null) {
            throw new BadInput(file + ", line 1: the file is empty. " + expected);
        }
        if (most == 0) {
            throw best.fault("there is no header that names known columns. " + expected);
        }
        try (Reader all = text.openStream()) {
            Iterator<Row> rows = new DelimitedRows(file, all, separator);
            long line = best.line();
            return reader.apply(new Table(
                    requireNonNull(Iterators.find(rows, row -> row.line() == line)), rows, separator == ','));
        }
    }

    /** A column's name as it is matched: in lower case, with no spaces, hyphens or underscores. */
    public static String normal(String name) {
        return SPACING.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    /** Whether a cell is empty, or one of the usual ways to write that. */
    public static boolean isMissing(String cell) {
        return cell.length() <= 4 && MISSING.contains(cell.toLowerCase(Locale.ROOT));
    }

    public Row header() {
        return header;
    }

    /** The index of a column, or -1. */
    public int column(String name) {
        int[] found = IntStream.range(0, header.cells().size())
                .filter(c -> normal(header.cell(c)).equals(normal(name)))
                .toArray();
        if (found.length > 1) {
            throw header.fault("the column '" + name + "' occurs " + found.length + " times. Keep one.");
        }
        return found.length == 0 ? -1 : found[0];
    }

    public boolean has(String name) {
        return column(name) >= 0;
    }

    /** The index of a column that must be there. */
    public int require(String name, String remedy) {
        if (!has(name)) {
            throw header.fault("the column '" + name + "' is missing; the header has " + Text.some(header.cells())
                    + ". " + remedy);
        }
        return column(name);
    }

    /** Visits each row once. A table with none, or with a row that spills past the header, is refused. */
    public void forEach(Consumer<Row> visitor) {
        int width = header.cells().size();
        int named = IntStream.range(0, width)
                .map(c -> header.cell(c).isEmpty() ? 0 : c + 1)
                .max()
                .orElse(0);
        boolean any = false;
        while (rows.hasNext()) {
            Row row = rows.next();
            for (int c = width; c < row.cells().size(); c++) {
                if (!row.cell(c).isEmpty()) {
                    throw row.fault("this row has " + row.cells().size() + " cells, but the header has " + named
                            + ". Put quotes around any cell that holds the separator.");
                }
            }
            if (!row.cells().equals(header.cells())) { // files joined end to end repeat it
                visitor.accept(row);
                any = true;
            }
        }
        if (!any) {
            throw header.fault("there is a header but no rows of data.");
        }
    }

    /** A cell's number, with a decimal point or a decimal comma. */
    public double number(Row row, int column) {
        String cell = row.cell(column);
        if (commaSeparated && cell.matches("[+-]?[1-9]\\d{0,2},\\d{3}")) {
            throw row.fault(
                    header.cell(column) + " is '" + cell
                            + "', where the comma could mark decimals or thousands. Write it with a decimal point, or with no comma.");
        }
        return Text.number(cell.replace(',', '.').replace('−', '-'))
                .orElseThrow(() -> row.fault(header.cell(column) + " must be a number, but is "
                        + (cell.isEmpty() ? "empty" : "'" + cell + "'") + "."));
    }

    /** A cell's whole number. */
    public int whole(Row row, int column, int least) {
        double value = number(row, column);
        if (value != (int) value || value < least) {
            throw row.fault(header.cell(column) + " must be a whole number from " + least + " up, but is '"
                    + row.cell(column) + "'.");
        }
        return (int) value;
    }
}
