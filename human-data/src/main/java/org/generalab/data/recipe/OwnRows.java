package org.generalab.data.recipe;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.generalab.data.table.Row;

/** A value from other rows of the same participant, such as their prototype or the key that they were taught. */
final class OwnRows implements Value {
    private final Value value;
    private final Predicate<Line> where;
    private final Value by;
    private final String place;
    private final Map<List<String>, Found> found = new HashMap<>();
    private Value participant = line -> "";

    private record Found(String text, Row row) {}

    OwnRows(Value value, Predicate<Line> where, Value by, String place) {
        this.value = value;
        this.where = where;
        this.by = by;
        this.place = place;
    }

    /** Takes in one row. The rows that qualify must agree. */
    void see(Line line, Value who) {
        participant = who;
        String text = where.test(line) ? value.of(line) : "";
        Found earlier = text.isEmpty() ? null : found.putIfAbsent(key(line), new Found(text, line.row()));
        if (earlier != null && !Value.key(earlier.text()).equals(Value.key(text))) {
            throw line.fault("this participant's own rows disagree (" + place + "): '" + text + "' here, but '"
                    + earlier.text() + "' in " + earlier.row().file() + ", line "
                    + earlier.row().line() + ".");
        }
    }

    private List<String> key(Line line) {
        return List.of(participant.of(line), Value.key(by.of(line)));
    }

    @Override
    public String of(Line line) {
        Found own = found.get(key(line));
        return own == null ? "" : own.text();
    }
}
