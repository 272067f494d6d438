package org.generalab.data;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.generalab.data.table.Row;
import org.generalab.data.table.Table;
import org.generalab.experiment.Design;
import org.generalab.experiment.Stimulus;
import org.jspecify.annotations.Nullable;

/** The rows of a design, or of one condition of group means: a pattern and its category, which is empty for transfer. */
final class DesignRows {
    private record Entry(Row row, Patterns.Spelling pattern, Labels.@Nullable Label category) {}

    private final int category;
    private final Patterns patterns;
    private final Labels labels = new Labels();
    private final List<Entry> entries = new ArrayList<>();

    DesignRows(Table table) {

        patterns = new Patterns(table);
        category =
                table.require("category", "A design gives each pattern's category, left empty for a transfer pattern.");
    }

    /** Reads a design file. */
    static Design read(Table table, boolean listedOrder, Collection<String> notes) {
        DesignRows rows = new DesignRows(table);
        table.forEach(rows::add);
        return rows.design(listedOrder, notes);
    }

    void add(Row row) {
        String cell = row.cell(category);
        boolean transfer = Table.isMissing(cell) && !cell.equalsIgnoreCase("none");
        entries.add(new Entry(row, patterns.read(row), transfer ? null : labels.read(row, cell)));
    }

    /** Visits each row with its stimulus, once the design is built. */
    void forEach(BiConsumer<Row, Stimulus> visitor) {
        entries.forEach(entry -> visitor.accept(entry.row(), entry.pattern().stimulus()));
    }

    /**
     * A repeated training row is a more frequent pattern. The rows' order is the fixed order of training.
     *
     * @param listedOrder whether results also list the patterns in that order, rather than sorted
     */
    Design design(boolean listedOrder, Collection<String> notes) {
        patterns.resolve(notes);
        List<String> categories = Labels.categories(
                entries.stream().map(Entry::category).filter(Objects::nonNull).toList());
        if (categories.size() < 2) {
            throw entries.get(0)
                    .row()
                    .fault(
                            "the design or condition that starts here needs patterns of at least two categories, but has "
                                    + categories.size() + ".");
        }
        Map<Stimulus, Entry> distinct = listedOrder ? new LinkedHashMap<>() : new TreeMap<>();
        for (Entry entry : entries) {
            Entry earlier = distinct.putIfAbsent(entry.pattern().stimulus(), entry);
            if (earlier != null && !Objects.equals(earlier.category(), entry.category())) {
                throw entry.row()
                        .fault("the pattern " + entry.pattern().stimulus() + " has another category on line "
                                + earlier.row().line() + ". Each pattern needs one.");
            }
        }
        List<Design.Item> training = new ArrayList<>();
        List<Stimulus> transfer = new ArrayList<>();
        Map<Stimulus, Integer> places = new HashMap<>();
        distinct.forEach((stimulus, entry) -> {
            if (entry.category() == null) {
                transfer.add(stimulus);
            } else {
                places.put(stimulus, training.size());
                training.add(new Design.Item(
                        stimulus, categories.indexOf(entry.category().text())));
            }
        });
        List<Integer> epoch = entries.stream()
                .map(entry -> places.get(entry.pattern().stimulus()))
                .filter(Objects::nonNull)
                .toList();
        return new Design(
                categories, training, epoch, transfer.isEmpty() ? Design.complement(training) : transfer, List.of());
    }
}
