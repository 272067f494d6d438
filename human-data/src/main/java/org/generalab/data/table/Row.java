package org.generalab.data.table;

import java.util.List;
import org.generalab.experiment.BadInput;

/** One row of a table, and the line of its file on which it starts. */
public record Row(String file, long line, List<String> cells) {
    /** A cell without its outer spaces; empty for a column that the row or the table lacks (-1). */
    public String cell(int column) {
        return column < 0 || column >= cells.size() ? "" : cells.get(column);
    }

    public boolean isBlank() {
        return cells.stream().allMatch(String::isEmpty);
    }

    /** An error at this row. */
    public BadInput fault(String problem) {
        return new BadInput(file + ", line " + line + ": " + problem);
    }
}
