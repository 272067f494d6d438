package org.generalab.data;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.generalab.data.table.Row;
import org.generalab.data.table.Table;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Text;

/** Splits a table's rows by its optional {@code condition} column. */
final class Conditions<T> {
    private final int column;
    private final Supplier<T> fresh;
    private final Labels names = new Labels();
    private final Map<Labels.Label, T> parts = new LinkedHashMap<>();

    Conditions(Table table, Supplier<T> fresh) {
        this.column = table.column("condition");
        this.fresh = fresh;
    }

    /** The part that a row belongs to. */
    T of(Row row) {
        return parts.computeIfAbsent(names.read(row, row.cell(column)), unused -> fresh.get());
    }

    /** The parts by name, sorted. Either every row names its condition or none does. */
    SortedMap<String, T> byName() {
        SortedMap<String, T> named = new TreeMap<>(Text.NATURAL);
        parts.forEach((name, part) -> {
            if (name.text().isEmpty() && parts.size() > 1) {
                throw name.first().fault("the condition is empty, but other rows name one.");
            }
            named.put(name.text().isEmpty() ? Dataset.ONLY_CONDITION : name.text(), part);
        });
        return named;
    }
}
