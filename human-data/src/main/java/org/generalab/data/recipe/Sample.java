package org.generalab.data.recipe;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.generalab.data.table.Sheet;
import org.generalab.data.table.Sheets;
import org.generalab.experiment.Text;

/** The first rows of an export's first files, to draft a recipe from. */
final class Sample {
    private static final int MOST_TABLES = 12;
    private static final int MOST_ROWS = 600;

    final List<Line> lines = new ArrayList<>();
    final Set<String> columns = new LinkedHashSet<>();
    final List<String> paths;

    Sample(Export export, Sheets.Dialect dialect) {
        Map<String, Path> files = export.select(List.of());
        paths = List.copyOf(files.keySet());
        int every = Math.max(1, paths.size() / MOST_TABLES);
        IntStream.range(0, paths.size())
                .filter(i -> i % every == 0)
                .mapToObj(paths::get)
                .forEach(path -> Sheets.of(requireNonNull(files.get(path)), path, dialect)
                        .forEach(sheet -> sheet.header(name -> !name.isEmpty()
                                        && Text.number(name.replace(',', '.')).isEmpty())
                                .filter(header -> header.known() > 2)
                                .ifPresent(header -> add(path, sheet, header))));
    }

    private void add(String path, Sheet sheet, Sheet.Header header) {
        Line.Origin origin = new Line.Origin(path, sheet.name(), header, Set.copyOf(Lines.USUALLY_MISSING));
        columns.addAll(header.row().cells());
        header.read(table -> lines.addAll(table.first(MOST_ROWS).stream()
                .map(row -> new Line(origin, row, Map.of()))
                .toList()));
    }

    boolean has(String... names) {
        return Arrays.stream(names).allMatch(columns::contains);
    }

    /** The columns whose whole name matches, in any letter case. */
    List<String> like(String pattern) {
        return columns.stream().filter(name -> name.matches("(?i)" + pattern)).toList();
    }

    /** The columns that match the first of some patterns that any does. */
    List<String> first(String... patterns) {
        return Arrays.stream(patterns)
                .map(this::like)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** The preset for the tool that wrote it, if it is a known one. */
    Optional<String> tool() {
        Map<String, Boolean> signs = new LinkedHashMap<>();
        signs.put(
                "jatos",
                has("trial_index", "workerId")
                        || paths.stream().anyMatch(path -> path.matches(".*(jatos_results|comp.result_).*")));
        signs.put("jspsych", has("trial_index", "time_elapsed"));
        signs.put("psychopy", has("psychopyVersion") || !like(".+\\.thisN").isEmpty());
        signs.put("gorilla", has("Participant Private ID"));
        signs.put("eprime", has("ExperimentName", "Subject"));
        signs.put("opensesame", has("opensesame_version") || has("subject_nr"));
        signs.put("labjs", has("sender", "sender_type"));
        signs.put("qualtrics", has("ResponseId", "StartDate"));
        signs.put("bids", paths.stream().anyMatch(path -> path.matches(".*sub-.*_(beh|events)\\.tsv")));
        signs.put("psych-ds", paths.stream().anyMatch(path -> path.matches(".*-.*_data\\.csv")));
        return signs.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
