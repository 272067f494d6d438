package org.generalab.data.table;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.generalab.experiment.Text;

/** A header and the rows below it.  */
public final class Table {
    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", ".");
    private static final Pattern SPACING = Pattern.compile("[\\s_-]+");

    private final Row header;
    private final Iterator<Row> rows;
    private final char separator;

    /** {@code separator} is that of the text the rows came from, or 0. */
    public Table(Row header, Iterator<Row> rows, char separator) {
        this.header = header;
        this.rows = rows;
        this.separator = separator;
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

    /** The first rows as they are, unchecked. */
    public List<Row> first(int count) {
        return ImmutableList.copyOf(Iterators.limit(rows, count));
    }

    /** Visits each row once. A table with none is refused. */
    public void forEach(Consumer<Row> visitor) {
        if (visit(visitor) == 0) {
            throw header.fault("there is a header but no rows of data.");
        }
    }

    /** Visits each row once, and returns how many there were. A row that spills past the header is refused. */
    public long visit(Consumer<Row> visitor) {
        int width = header.cells().size();
        long count = 0;
        boolean rowNames = false;
        while (rows.hasNext()) {
            Row row = rows.next();
            // R's write.table numbers the rows in a column that its header lacks.
            rowNames |= count == 0
                    && row.cells().size() == width + 1
                    && row.cell(0).equals("1")
                    && !row.cell(width).isEmpty()
                    && separator != ',';
            row = rowNames
                    ? new Row(
                            row.file(),
                            row.line(),
                            row.cells().subList(1, row.cells().size()))
                    : row;
            for (int c = 0; c < row.cells().size(); c++) {
                if (c >= width && !row.cell(c).isEmpty()) {
                    throw row.fault("this row has " + row.cells().size() + " cells, but the header has " + width
                            + ". Put quotes around any cell that holds the separator.");
                }
                if (separator != 0
                        && width > 2
                        && row.cell(c).indexOf('\n') >= 0
                        && row.cell(c)
                                .lines()
                                .skip(1)
                                .anyMatch(line -> line.chars()
                                                .filter(at -> at == separator)
                                                .count()
                                        == width - 1)) {
                    throw row.fault("a quote opens here and swallows the rows below. Close it or remove it.");
                }
            }
            if (!row.cells().equals(header.cells())) { // files joined end to end repeat it
                visitor.accept(row);
                count++;
            }
        }
        return count;
    }

    /** A cell's number, with a decimal point or a decimal comma. */
    public double number(Row row, int column) {
        String cell = row.cell(column);
        if (separator == ',') {
            refuseThousands(cell, row);
        }
        return Text.number(cell.replace(',', '.').replace('−', '-'))
                .orElseThrow(() -> row.fault(header.cell(column) + " must be a number, but is "
                        + (cell.isEmpty() ? "empty" : "'" + cell + "'") + "."));
    }

    /** Refuses a number such as 1,234 where a decimal comma cannot be assumed. */
    public static void refuseThousands(String cell, Row row) {
        if (cell.indexOf(',') > 0 && cell.matches("[+-]?[1-9]\\d{0,2},\\d{3}")) {
            throw row.fault(
                    "in '" + cell
                            + "' the comma could mark decimals or thousands. Save the numbers with a decimal point and no thousands separator.");
        }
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
