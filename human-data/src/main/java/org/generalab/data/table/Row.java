package org.generalab.data.table;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.List;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;

/** One row of a table, and the line of its file on which it starts. */
public record Row(String file, long line, List<String> cells) {
    public static final int MOST_CHARACTERS_IN_A_CELL = 1_000_000;
    public static final int MOST_COLUMNS = 16_384;

    /** A cell without its outer spaces or the apostrophe that keeps it from being a formula, and with accents composed. */
    static String clean(String cell) {
        String trimmed = CharMatcher.whitespace().trimFrom(cell);
        String text = CharMatcher.ascii().matchesAllOf(trimmed)
                ? trimmed
                : Normalizer.normalize(trimmed, Normalizer.Form.NFC);
        return Text.fromCell(text);
    }

    /** A cell; empty for a column that the row or the table lacks (-1). */
    public String cell(int column) {
        return column < 0 || column >= cells.size() ? "" : cells.get(column);
    }

    public boolean isBlank() {
        for (String cell : cells) {
            if (!cell.isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** An error at this row. */
    public BadInput fault(String problem) {
        return new BadInput(file + ", line " + line + ": " + problem);
    }
}
