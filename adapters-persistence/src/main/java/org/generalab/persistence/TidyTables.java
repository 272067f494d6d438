package org.generalab.persistence;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CaseFormat;
import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;
import org.generalab.study.Layout;
import org.generalab.study.Result;
import tools.jackson.databind.JsonNode;

/**
 * A result as CSV tables. Every list of records in it is one table, named for its path, with a row for each record. A row
 * starts with the first field of each record that it lies within, such as its condition and model.
 */
final class TidyTables {
    private final Map<String, List<Map<String, String>>> tables = new TreeMap<>();

    /** Each table's text by its file name. */
    static Map<String, String> of(Result result) {
        TidyTables tidy = new TidyTables();
        tidy.addRow("summary", "", Map.of(), Json.RECORDS.valueToTree(result));
        Map<String, String> files = new TreeMap<>();
        tidy.tables.forEach((name, rows) -> files.put(name + ".csv", csv(rows)));
        return files;
    }

    /** A design file, in which a frequent pattern is repeated. */
    static String design(Layout design) {
        return csv(Stream.concat(
                        design.training().stream()
                                .flatMap(item ->
                                        Collections.nCopies(item.frequency(), row(item.stimulus(), item.category()))
                                                .stream()),
                        design.transfer().stream().map(pattern -> row(pattern, "")))
                .toList());
    }

    private static Map<String, String> row(Stimulus pattern, String category) {
        Map<String, String> row = new LinkedHashMap<>();
        if (pattern.isBits()) {
            row.put("stimulus", pattern.toString());
        } else {
            IntStream.range(0, pattern.size()).forEach(i -> row.put("x" + (i + 1), Text.plain(pattern.feature(i))));
        }
        row.put("category", Text.asCell(category));
        return row;
    }

    private void addRow(String table, String prefix, Map<String, String> keys, JsonNode record) {
        Map<String, String> row = new LinkedHashMap<>(keys);
        Map<String, String> ownKeys = new LinkedHashMap<>(keys);
        if (!table.equals("summary")) {
            Map.Entry<String, JsonNode> first = record.properties().iterator().next();
            String singular = table.substring(table.lastIndexOf('-') + 1).replaceFirst("s$", "");
            ownKeys.put(first.getKey().equals("name") ? singular : first.getKey(), cell(first.getValue()));
        }
        tables.computeIfAbsent(table, unused -> new ArrayList<>()).add(row);
        addFields(row, "", prefix, ownKeys, record);
    }

    private void addFields(
            Map<String, String> row,
            String columnPrefix,
            String tablePrefix,
            Map<String, String> keys,
            JsonNode record) {
        for (Map.Entry<String, JsonNode> field : record.properties()) {
            JsonNode value = field.getValue();
            String path = tablePrefix + CaseFormat.LOWER_CAMEL.to(CaseFormat.LOWER_HYPHEN, field.getKey());
            if (value.isObject()) {
                addFields(row, columnPrefix + field.getKey() + "_", path + "-", keys, value);
            } else if (value.isArray() && value.path(0).isObject()) {
                value.forEach(item -> addRow(path, path.equals("conditions") ? "" : path + "-", keys, item));
            } else if (!value.isNull() && !(value.isArray() && value.isEmpty())) {
                row.put(columnPrefix + field.getKey(), cell(value));
            }
        }
    }

    private static String cell(JsonNode value) {
        if (value.isNumber()) {
            return Json.RECORDS.writeValueAsString(value);
        }
        String text = value.isArray()
                ? value.valueStream()
                        .map(item -> item.isString() ? item.asString() : cell(item))
                        .collect(joining(" "))
                : value.asString();
        return Text.asCell(text);
    }

    private static String csv(List<Map<String, String>> rows) {
        Set<String> columns = new LinkedHashSet<>();
        rows.forEach(row -> columns.addAll(row.keySet()));
        CsvWriterSettings settings = new CsvWriterSettings();
        settings.getFormat().setLineSeparator("\n");
        settings.setQuoteEscapingEnabled(true);
        settings.setQuotationTriggers(';', '\t', '\r'); // other spreadsheets split at these
        settings.trimValues(false);
        settings.setMaxColumns(columns.size() + 1);
        settings.setMaxCharsPerColumn(-1);
        StringWriter text = new StringWriter();
        CsvWriter writer = new CsvWriter(text, settings);
        writer.writeRow(columns.toArray(String[]::new));
        rows.forEach(row -> writer.writeRow(columns.stream().map(row::get).toArray(String[]::new)));
        writer.close();
        return text.toString();
    }
}
