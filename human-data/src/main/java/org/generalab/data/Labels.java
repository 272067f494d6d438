package org.generalab.data;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.generalab.data.table.Row;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/** Names that differ only in letter case, or as 1 from 1.0, are one name, spelt in the commonest way. */
final class Labels {
    private static final Pattern WHOLE_AS_DECIMAL = Pattern.compile("(-?\\d+)[.,]0+");

    /** One name, however it is spelt. */
    static final class Label {
        private final Map<String, int[]> spellings = new TreeMap<>();
        private final Row first;
        private @Nullable String text;

        private Label(Row first) {
            this.first = first;
        }

        /** Known once every row is read. */
        String text() {
            if (text == null) {
                text = Collections.max(
                                spellings.entrySet(), Comparator.comparingInt(spelling -> spelling.getValue()[0]))
                        .getKey();
            }
            return text;
        }

        Row first() {
            return first;
        }
    }

    private final Map<String, Label> labels = new LinkedHashMap<>();

    Label read(Row row, String cell) {
        String text = cell.endsWith("0") ? withoutDecimals(cell) : cell;
        Label label = labels.computeIfAbsent(text.toLowerCase(Locale.ROOT), unused -> new Label(row));
        label.spellings.computeIfAbsent(text, unused -> new int[1])[0]++;
        return label;
    }

    private static String withoutDecimals(String cell) {
        Matcher whole = WHOLE_AS_DECIMAL.matcher(cell);
        return whole.matches() ? whole.group(1) : cell;
    }

    /** The labels as categories, sorted. */
    static List<String> categories(Collection<Label> labels) {
        for (Label label : labels) {
            if (label.text().contains("|")
                    || Set.of("?", "_", "tied", "missing").contains(label.text())) {
                throw label.first()
                        .fault(
                                "'" + label.text()
                                        + "' cannot be a category, because profiles use ?, _, |, tied and missing themselves. Leave a missed answer empty, or rename the category.");
            }
        }
        return labels.stream().map(Label::text).distinct().sorted(Text.NATURAL).toList();
    }
}
