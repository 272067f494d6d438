package org.generalab.data.table;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.generalab.experiment.BadInput;

/**
 * One table of a file, before its header is known.
 *
 * @param name a worksheet's name; empty for any other file
 * @param readings the ways it might be read, such as one for each separator
 */
public record Sheet(String name, List<Reading> readings) {
    /** How many rows may stand above the header. */
    private static final int MOST_ROWS_ABOVE = 50;

    /** A way to go through the rows, as often as needed. */
    public interface Reading {
        <T> T read(Function<Iterator<Row>, T> reader);

        /** That of delimited text, or 0. */
        default char separator() {
            return 0;
        }
    }

    /** A header row, and how many of its names are known. */
    public record Header(Row row, long known, Reading reading) {
        /** Reads the table below it. */
        public <T> T read(Function<Table, T> reader) {
            return reading.read(rows -> reader.apply(
                    new Table(requireNonNull(Iterators.find(rows, row::equals)), rows, reading.separator())));
        }
    }

    /** The first row, in any reading, with the most names that are known; empty if the sheet is. Titles above it are passed over. */
    public Optional<Header> header(Predicate<String> known) {
        List<Header> candidates = new ArrayList<>();
        List<BadInput> faults = new ArrayList<>();
        for (Reading reading : readings) {
            if (reading.separator() == ' ' && candidates.stream().anyMatch(header -> header.known() > 1)) {
                continue; // any sentence splits at spaces, so they are a last resort
            }
            try {
                reading.read(rows -> Iterators.addAll(
                        candidates,
                        Iterators.transform(
                                Iterators.limit(rows, MOST_ROWS_ABOVE),
                                row -> new Header(
                                        row,
                                        row.cells().stream()
                                                .map(Table::normal)
                                                .filter(known)
                                                .distinct()
                                                .count(),
                                        reading))));
            } catch (BadInput fault) { // a wrong separator may make nonsense; under the right one, reading the table
                // meets it again
                faults.add(fault);
            }
        }
        if (!faults.isEmpty() && candidates.stream().allMatch(header -> header.known() == 0)) {
            throw faults.get(0);
        }
        return candidates.stream().max(Comparator.comparingLong(Header::known));
    }
}
