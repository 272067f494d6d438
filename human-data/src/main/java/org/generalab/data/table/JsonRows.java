package org.generalab.data.table;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.io.CharSource;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * JSON as a table: a row for each object, whether they stand in an array, in several arrays back to back, or one to a
 * line. Nested keys are joined by dots, and an array within an object stays JSON text.
 */
public final class JsonRows implements Sheet.Reading {
    /** The column that holds the line on which a row's array starts. Exports give each session its own. */
    public static final String ARRAY = "@array";

    public static final int MOST_NESTING = 50;

    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MOST_NESTING)
                            .maxStringLength(Row.MOST_CHARACTERS_IN_A_CELL)
                            .build())
                    .build())
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
            .build();

    private final String name;
    private final CharSource text;
    private final @Nullable String records;
    private @Nullable List<String> columns;

    private record Entry(long line, Map<String, String> cells) {}

    JsonRows(String name, CharSource text, @Nullable String records) {
        this.name = name;
        this.text = text;
        this.records = records;
    }

    @Override
    public <T> T read(Function<Iterator<Row>, T> reader) {
        if (columns == null) {
            columns = entries(all -> {
                Set<String> keys = new LinkedHashSet<>();
                all.forEachRemaining(entry -> {
                    if (keys.addAll(entry.cells().keySet()) && keys.size() > Row.MOST_COLUMNS) {
                        throw new Row(name, entry.line(), List.of())
                                .fault("there are more than " + Text.count(Row.MOST_COLUMNS, "different key") + ".");
                    }
                });
                return List.copyOf(keys);
            });
        }
        List<String> header = columns;
        return entries(all -> reader.apply(
                header.isEmpty()
                        ? Collections.emptyIterator()
                        : Iterators.concat(
                                List.of(new Row(name, 1, header)).iterator(),
                                Iterators.transform(
                                        all,
                                        entry -> new Row(
                                                name,
                                                entry.line(),
                                                header.stream()
                                                        .map(key ->
                                                                entry.cells().getOrDefault(key, ""))
                                                        .toList())))));
    }

    private <T> T entries(Function<Iterator<Entry>, T> use) {
        try (Reader in = text.openStream();
                JsonParser parser = JSON.createParser(in)) {
            try {
                return use.apply(new Entries(parser));
            } catch (JacksonException e) { // its message may quote the data, which could be private
                throw new BadInput(
                        name + ", line " + parser.currentLocation().getLineNr() + ", column "
                                + parser.currentLocation().getColumnNr()
                                + ": this is not valid JSON, or it is cut short, repeats a key, nests more than "
                                + MOST_NESTING + " deep, or has a value of over "
                                + Text.count(Row.MOST_CHARACTERS_IN_A_CELL, "character") + ".",
                        e);
            }
        } catch (IOException e) {
            throw Sheets.unreadable(name, e);
        }
    }

    private final class Entries extends AbstractIterator<Entry> {
        private final JsonParser parser;
        private final Deque<Entry> ready = new ArrayDeque<>();
        private String array = "";

        Entries(JsonParser parser) {
            this.parser = parser;
        }

        @Override
        protected @Nullable Entry computeNext() {
            while (ready.isEmpty() && parser.nextToken() != null) {
                long line = parser.currentTokenLocation().getLineNr();
                if (parser.currentToken() == JsonToken.START_ARRAY) {
                    array = String.valueOf(line);
                } else if (parser.currentToken() == JsonToken.START_OBJECT) {
                    add(JSON.readTree(parser), line);
                }
            }
            return ready.isEmpty() ? endOfData() : ready.remove();
        }

        private void add(JsonNode object, long line) {
            Map<String, String> outer =
                    new LinkedHashMap<>(Map.of(ARRAY, records == null ? array : String.valueOf(line)));
            flatten("", object, outer);
            for (JsonNode inner : records != null && object.path(records).isArray()
                    ? object.get(records)
                    : List.of(JSON.createObjectNode())) {
                Map<String, String> cells = new LinkedHashMap<>(outer);
                flatten("", inner, cells);
                ready.add(new Entry(line, cells));
            }
        }

        private void flatten(String prefix, JsonNode object, Map<String, String> cells) {
            for (Map.Entry<String, JsonNode> field : object.properties()) {
                JsonNode value = field.getValue();
                if (value.isObject()) {
                    flatten(prefix + field.getKey() + ".", value, cells);
                } else if (!(prefix + field.getKey()).equals(records)) {
                    cells.put(
                            prefix + field.getKey(),
                            value.isNull() ? "" : value.isString() ? Row.clean(value.asString()) : value.toString());
                }
            }
        }
    }
}
