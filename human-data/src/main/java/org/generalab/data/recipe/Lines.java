package org.generalab.data.recipe;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.generalab.data.table.Sheet;
import org.generalab.data.table.Sheets;
import org.generalab.data.table.Table;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/** An export's rows, filled down and unpivoted as the recipe says. They are streamed afresh for every pass. */
final class Lines {
    /** The column that tells which row an unpivoted line came from. */
    static final String WIDE_ROW = "@row";

    static final List<String> USUALLY_MISSING =
            List.of("NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL", "None", "undefined");

    /** Each file or sheet that was not read, and why. */
    final Map<String, String> skipped = new LinkedHashMap<>();

    private final Map<Line.Origin, Sheet.Header> tables = new LinkedHashMap<>();
    private final List<String> filledDown;
    private final @Nullable Pattern wide;
    private final List<String> groups;

    Lines(Export export, Recipe recipe, Values values, Predicate<Path> excluded, Sheets.Dialect dialect) {
        filledDown = recipe.get("fill-down").map(Yaml::texts).orElse(List.of());
        recipe.get("fill-down").ifPresent(columns -> columns.items().forEach(values::value));
        wide = recipe.get("unpivot").map(Yaml::pattern).orElse(null);
        groups = wide == null
                ? List.of()
                : Pattern.compile("\\(\\?<([a-zA-Z]\\w*)>")
                        .matcher(wide.pattern())
                        .results()
                        .map(group -> group.group(1))
                        .toList();
        Set<String> missing = recipe.get("missing").map(Yaml::texts).orElse(USUALLY_MISSING).stream()
                .filter(word -> !values.meaningful.contains(Value.key(word)))
                .collect(Collectors.toSet());
        Set<String> known = values.columns.keySet().stream().map(Table::normal).collect(Collectors.toSet());
        List<String> sheets = recipe.get("sheets").map(Yaml::texts).orElse(List.of());
        export.unreadable().forEach(path -> skipped.put(path, "of a kind that cannot be read"));
        export.select(recipe.get("files").map(Yaml::texts).orElse(List.of())).forEach((path, file) -> {
            List<Sheet> all = excluded.test(file) ? List.of() : Sheets.of(file, path, dialect);
            for (Sheet sheet : sheets.isEmpty()
                            || all.stream().allMatch(one -> one.name().isEmpty())
                    ? all
                    : sheets.stream().map(name -> named(all, name, path)).toList()) {
                Optional<Sheet.Header> header = sheet.header(known::contains);
                if (header.isPresent() && header.get().known() > 0) {
                    tables.put(new Line.Origin(path, sheet.name(), header.get(), missing), header.get());
                } else {
                    skipped.put(
                            header.map(found -> found.row().file()).orElse(path),
                            header.isEmpty() ? "empty" : "has no column that the recipe names");
                }
            }
        });
        values.columns.forEach((name, where) -> {
            if (recipe.isOwn(where)
                    && !groups.contains(name)
                    && tables.keySet().stream()
                            .noneMatch(origin -> origin.place(name) >= 0
                                    || fields(origin).values().stream().anyMatch(fields -> fields.containsKey(name)))) {
                throw where.fault("no file has a column '" + name + "'."
                        + tables.keySet().stream()
                                .findFirst()
                                .map(origin ->
                                        " " + origin.header.file() + " has " + Text.some(origin.header.cells()) + ".")
                                .orElse("")
                        + " For fixed text, write {text: ...}.");
            }
        });
    }

    private static Sheet named(List<Sheet> sheets, String name, String path) {
        return sheets.stream()
                .filter(sheet -> sheet.name().strip().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInput(path + " has no sheet '" + name + "'. It has "
                        + Text.some(sheets.stream().map(Sheet::name).toList()) + "."));
    }

    /**
     * A wide table's trials. The named groups of the pattern say which trial a column belongs to, and the group called
     * field says which of that trial's values it holds; with none, it is called value.
     */
    private Map<Map<String, String>, Map<String, Integer>> fields(Line.Origin origin) {
        Map<Map<String, String>, Map<String, Integer>> trials = new LinkedHashMap<>();
        for (int c = 0; wide != null && c < origin.header.cells().size(); c++) {
            Matcher name = wide.matcher(origin.header.cell(c));
            if (name.matches()) {
                Map<String, String> trial = groups.stream()
                        .collect(Collectors.toMap(
                                group -> group,
                                group -> Objects.toString(name.group(group), ""),
                                (a, b) -> a,
                                HashMap::new));
                String field = Objects.toString(trial.remove("field"), "");
                if (trials.computeIfAbsent(trial, unused -> new HashMap<>()).put(field.isEmpty() ? "value" : field, c)
                        != null) {
                    throw origin.header.fault(
                            "unpivot finds two columns for the same value of one trial; the second is '" + name.group()
                                    + "'. Add a named group that tells them apart.");
                }
            }
        }
        return trials;
    }

    void forEach(Consumer<Line> visitor) {
        tables.forEach((origin, header) -> {
            Map<Map<String, String>, Map<String, Integer>> trials = fields(origin);
            Map<String, String> above = new HashMap<>();
            header.read(table -> table.visit(row -> {
                Line line = new Line(origin, row, Map.of());
                filledDown.stream()
                        .filter(column -> !line.get(column).isEmpty())
                        .forEach(column -> above.put(column, line.get(column)));
                if (trials.isEmpty()) {
                    visitor.accept(above.isEmpty() ? line : new Line(origin, row, Map.copyOf(above)));
                }
                trials.forEach((trial, fields) -> {
                    Map<String, String> added = new HashMap<>(above);
                    added.putAll(trial);
                    added.put(WIDE_ROW, String.valueOf(row.line()));
                    fields.forEach((field, column) -> added.put(field, row.cell(column)));
                    visitor.accept(new Line(origin, row, added));
                });
            }));
        });
    }
}
