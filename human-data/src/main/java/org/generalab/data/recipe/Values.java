package org.generalab.data.recipe;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.generalab.experiment.Text;

/** Compiles a recipe's values and conditions. A value is a source, and then any {@link Steps}. */
final class Values {
    private static final List<String> SOURCE_KEYS =
            List.of("from", "text", "if", "then", "else", "table", "by", "get", "own", "where");
    private static final List<String> TESTS = List.of("is", "not", "match", "equals", "above", "below");
    private static final Pattern SLOT = Pattern.compile("\\{([^{}]+)}");

    /** Each column that the recipe names, with the first place that does. */
    final Map<String, Yaml> columns = new LinkedHashMap<>();
    /** Each must have seen every row before the values that come after it are used. */
    final List<OwnRows> ownRows = new ArrayList<>();

    /** Words that a map gives a meaning, which therefore never count as missing. */
    final Set<String> meaningful = new HashSet<>();

    private final Map<String, Value> named = new HashMap<>();
    private final SideTables tables;
    private final Steps steps = new Steps(this);

    Values(SideTables tables) {
        this.tables = tables;
    }

    /** Names a value, for those that follow. It is worked out once a row. */
    void let(String name, Yaml definition) {
        Value value = value(definition);
        Object[] last = {"", ""};
        named.put(name, line -> {
            if (last[0] != (Object) line) {
                last[1] = value.of(line);
                last[0] = line;
            }
            return (String) last[1];
        });
    }

    Value column(String name, Yaml where) {
        if (named.containsKey(name)) {
            return named.get(name);
        }
        if (!Line.BUILT_IN.contains(name)) {
            columns.putIfAbsent(name, where);
        }
        return line -> line.get(name);
    }

    Value value(Yaml yaml) {
        if (yaml.isText()) {
            return column(yaml.text(), yaml);
        }
        if (!yaml.isMap()) {
            List<Value> choices = yaml.items().stream().map(this::value).toList();
            return line -> {
                String first = "";
                for (int i = 0; i < choices.size() && first.isEmpty(); i++) {
                    first = choices.get(i).of(line);
                }
                return first;
            };
        }
        Map<String, Yaml> keys = yaml.entries(
                Stream.concat(SOURCE_KEYS.stream(), Steps.KEYS.stream()).toList());
        Map<String, Set<String>> companions = Map.of(
                "from",
                Set.of(),
                "text",
                Set.of(),
                "if",
                Set.of("then", "else"),
                "table",
                Set.of("by", "get"),
                "own",
                Set.of("where", "by"));
        List<String> sources =
                keys.keySet().stream().filter(companions::containsKey).toList();
        if (sources.size() != 1
                || keys.keySet().stream()
                        .anyMatch(key -> SOURCE_KEYS.contains(key)
                                && !sources.contains(key)
                                && !requireNonNull(companions.get(sources.get(0)))
                                        .contains(key))) {
            throw yaml.fault(
                    "a value needs exactly one source: from; text; if, then and else; table, by and get; or own and where.");
        }
        Yaml source = yaml.require(sources.get(0));
        return steps.after(
                switch (sources.get(0)) {
                    case "from" -> value(source);
                    case "text" -> template(source);
                    case "if" ->
                        choice(
                                condition(source),
                                value(yaml.require("then")),
                                keys.containsKey("else") ? value(yaml.require("else")) : line -> "");
                    case "table" ->
                        tables.lookUp(
                                source,
                                yaml.require("by").entries().entrySet().stream()
                                        .collect(Collectors.toMap(
                                                Map.Entry::getKey,
                                                key -> value(key.getValue()),
                                                (a, b) -> a,
                                                LinkedHashMap::new)),
                                yaml.require("get"));
                    default -> own(yaml, keys);
                },
                keys);
    }

    /** Applies a map of steps alone to a value. */
    Value after(Value value, Yaml stepsOnly) {
        return steps.after(value, stepsOnly.entries(Steps.KEYS));
    }

    private static Value choice(Predicate<Line> test, Value then, Value otherwise) {
        return line -> (test.test(line) ? then : otherwise).of(line);
    }

    private Value own(Yaml yaml, Map<String, Yaml> keys) {
        OwnRows rows = new OwnRows(
                value(yaml.require("own")),
                keys.containsKey("where") ? condition(yaml.require("where")) : line -> true,
                keys.containsKey("by") ? value(yaml.require("by")) : line -> "",
                yaml.place());
        ownRows.add(rows);
        return rows;
    }

    /** Text with {column} slots. It is empty if any slot is, so that a missing feature cannot shorten a pattern. */
    private Value template(Yaml yaml) {
        String[] between = SLOT.split(yaml.text(), -1);
        List<Value> slots = SLOT.matcher(yaml.text())
                .results()
                .map(slot -> column(slot.group(1), yaml))
                .toList();
        return line -> {
            StringBuilder text = new StringBuilder(between[0]);
            for (int s = 0; s < slots.size(); s++) {
                String filling = slots.get(s).of(line);
                if (filling.isEmpty()) {
                    return "";
                }
                text.append(filling).append(between[s + 1]);
            }
            return text.toString();
        };
    }

    /** A map of columns to tests holds when all do; a list of such maps, when any does. */
    Predicate<Line> condition(Yaml yaml) {
        return yaml.items().stream()
                .map(all -> all.entries().entrySet().stream()
                        .map(test -> test(column(test.getKey(), test.getValue()), test.getValue()))
                        .reduce(Predicate::and)
                        .orElseThrow(() -> all.fault("a condition needs at least one column.")))
                .reduce(Predicate::or)
                .orElseThrow(() -> yaml.fault("a condition needs at least one column."));
    }

    private Predicate<Line> test(Value value, Yaml test) {
        if (!test.isMap()) {
            Set<String> wanted = test.texts().stream().map(Value::key).collect(Collectors.toSet());
            return line -> wanted.contains(Value.key(value.of(line)));
        }
        return test.entries(TESTS).entrySet().stream()
                .map(entry -> test(value, entry.getKey(), entry.getValue()))
                .reduce(line -> true, Predicate::and);
    }

    private Predicate<Line> test(Value value, String kind, Yaml argument) {
        switch (kind) {
            case "is" -> {
                boolean empty = argument.oneOf(List.of("empty", "filled")).equals("empty");
                return line -> value.of(line).isEmpty() == empty;
            }
            case "not" -> {
                return test(value, argument).negate();
            }
            case "match" -> {
                Pattern pattern = argument.pattern();
                return line -> pattern.matcher(value.of(line)).find();
            }
            case "equals" -> {
                Value other = value(argument);
                return line -> Value.key(value.of(line)).equals(Value.key(other.of(line)));
            }
            default -> {
                double bound = Text.number(argument.text()).orElseThrow(() -> argument.fault("this must be a number."));
                return line -> !value.of(line).isEmpty()
                        && Math.signum(Steps.number(value.of(line), line, argument.place())
                                                .doubleValue()
                                        - bound)
                                == (kind.equals("above") ? 1 : -1);
            }
        }
    }
}
