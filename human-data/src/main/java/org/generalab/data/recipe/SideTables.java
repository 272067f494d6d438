package org.generalab.data.recipe;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.generalab.data.table.Sheet;
import org.generalab.data.table.Sheets;
import org.generalab.data.table.Table;
import org.generalab.experiment.Text;

/** Tables beside the data that a recipe looks values up in, such as each person's counterbalancing. */
final class SideTables {
    private final Function<String, Optional<Path>> locate;
    private final Sheets.Dialect dialect;
    private final Set<Path> used = new HashSet<>();

    SideTables(Function<String, Optional<Path>> locate, Sheets.Dialect dialect) {
        this.locate = locate;
        this.dialect = dialect;
    }

    /** Whether a file is one of them, and so holds no trials. */
    boolean contains(Path file) {
        return used.contains(file.toAbsolutePath().normalize());
    }

    /** The cell in column {@code get} of the row whose columns have the values in {@code by}. There must be one. */
    Value lookUp(Yaml name, Map<String, Value> by, Yaml get) {
        Path file = locate.apply(name.text())
                .orElseThrow(() -> name.fault(
                        "there is no file " + name.text() + " among the data, beside them, or beside the recipe."));
        used.add(file.toAbsolutePath().normalize());
        Set<String> wanted = Stream.concat(by.keySet().stream(), Stream.of(get.text()))
                .map(Table::normal)
                .collect(Collectors.toSet());
        Sheet.Header header = Sheets.of(file, name.text(), dialect).stream()
                .flatMap(sheet -> sheet.header(wanted::contains).stream())
                .max(Comparator.comparingLong(Sheet.Header::known))
                .orElseThrow(() -> name.fault(name.text() + " is empty."));
        Map<List<String>, String> cells = new HashMap<>();
        header.read(table -> {
            List<Integer> keys = by.keySet().stream()
                    .map(column -> table.require(column, "See " + name.place() + "."))
                    .toList();
            int column = table.require(get.text(), "See " + get.place() + ".");
            return table.visit(row -> {
                String earlier = cells.put(
                        keys.stream().map(key -> Value.key(row.cell(key))).toList(), row.cell(column));
                if (earlier != null && !earlier.equals(row.cell(column))) {
                    throw row.fault("an earlier row has the same " + Text.some(by.keySet()) + " but another "
                            + get.text() + ".");
                }
            });
        });
        return line -> {
            List<String> key =
                    by.values().stream().map(value -> Value.key(value.of(line))).toList();
            String cell = cells.get(key);
            if (cell == null) {
                throw line.fault(name.text() + " has no row whose " + Text.some(by.keySet()) + " is " + Text.some(key)
                        + " (" + name.place() + ").");
            }
            return cell;
        };
    }
}
