package org.generalab.data.recipe;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/** What can be done to a value. Steps apply in the order written, and an empty value passes through them all. */
record Steps(Values values) {
    static final List<String> KEYS = List.of(
            "match",
            "map",
            "otherwise",
            "decode",
            "item",
            "position-in",
            "as",
            "pad",
            "reorder",
            "agree-with",
            "accuracy",
            "categories",
            "unit",
            "unless");

    private static final Map<String, Integer> MILLISECONDS = Map.of("ms", 0, "s", 3, "us", -3);
    private static final Splitter ITEMS = Splitter.onPattern("[,;|]").trimResults(CharMatcher.anyOf("[]()'\" "));
    private static final Map<String, Boolean> ACCURACY = Map.of(
            "1",
            true,
            "true",
            true,
            "yes",
            true,
            "correct",
            true,
            "0",
            false,
            "false",
            false,
            "no",
            false,
            "incorrect",
            false,
            "wrong",
            false);

    private interface Step {
        String apply(String text, Line line);
    }

    Value after(Value source, Map<String, Yaml> keys) {
        Value value = source;
        for (Map.Entry<String, Yaml> entry : keys.entrySet()) {
            if (KEYS.contains(entry.getKey())) {
                Value before = value;
                Step step = step(entry.getKey(), entry.getValue(), keys);
                value = line -> {
                    String text = before.of(line);
                    return text.isEmpty() ? text : step.apply(text, line);
                };
            }
        }
        return value;
    }

    private Step step(String key, Yaml argument, Map<String, Yaml> keys) {
        String place = argument.place();
        Value otherwise = keys.containsKey("otherwise") ? values.value(keys.get("otherwise")) : null;
        return switch (key) {
            case "match" -> match(argument.pattern(), otherwise, place);
            case "map" -> map(argument, otherwise);
            case "decode" -> decode(argument);
            case "item" -> item(argument.whole(-1000, 1000), argument);
            case "position-in" ->
                with(argument, (text, list, line) -> {
                    int position = items(list).stream().map(Value::key).toList().indexOf(Value.key(text));
                    return position < 0 ? "" : String.valueOf(position + 1);
                });
            case "as" -> indirect(argument.oneOf(List.of("column", "bits")), place);
            case "pad" -> pad(argument.whole(1, 1024), place);
            case "reorder" -> with(argument, (text, order, line) -> reorder(text, items(order), line, place));
            case "agree-with" ->
                with(argument, (text, reference, line) -> {
                    if (reference.length() != text.length()) {
                        throw line.fault("'" + text + "' and '" + reference
                                + "' differ in length, so they cannot be compared (" + place + ").");
                    }
                    return IntStream.range(0, text.length())
                            .mapToObj(i -> text.charAt(i) == reference.charAt(i) ? "1" : "0")
                            .collect(joining());
                });
            case "accuracy" -> category(argument, keys.get("categories"));
            case "unit" -> scale(requireNonNull(MILLISECONDS.get(argument.oneOf(MILLISECONDS.keySet()))), place);
            case "unless" -> unless(values.condition(argument));
            default -> { // otherwise and categories go with another step
                if (!(key.equals("categories")
                        ? keys.containsKey("accuracy")
                        : keys.containsKey("map") || keys.containsKey("match"))) {
                    throw argument.fault(
                            "'" + key + "' goes with " + (key.equals("categories") ? "accuracy." : "map or match."));
                }
                yield (text, line) -> text;
            }
        };
    }

    private interface Binary {
        String apply(String text, String argument, Line line);
    }

    private Step with(Yaml argument, Binary step) {
        Value other = values.value(argument);
        return (text, line) -> step.apply(text, other.of(line), line);
    }

    private static Step unless(Predicate<Line> test) {
        return (text, line) -> test.test(line) ? "" : text;
    }

    /** The groups of the first match, end to end; or the whole match if there are none. */
    private static Step match(Pattern pattern, @Nullable Value otherwise, String place) {
        return (text, line) -> {
            Matcher match = pattern.matcher(text);
            if (match.find()) {
                return match.groupCount() == 0
                        ? match.group()
                        : IntStream.rangeClosed(1, match.groupCount())
                                .mapToObj(g -> Objects.toString(match.group(g), ""))
                                .collect(joining());
            }
            if (otherwise == null) {
                throw line.fault("'" + brief(text) + "' does not match " + pattern + " (" + place
                        + "). If this row is no trial, drop it.");
            }
            return otherwise.of(line);
        };
    }

    private Step map(Yaml argument, @Nullable Value otherwise) {
        Map<String, String> map = new HashMap<>();
        argument.entries().forEach((from, to) -> {
            if (!to.text().isEmpty()) {
                values.meaningful.add(Value.key(from));
            }
            if (map.put(Value.key(from), to.text()) != null) {
                throw to.fault("'" + from + "' is mapped twice; letter case does not count.");
            }
        });
        return (text, line) -> {
            String mapped = map.get(Value.key(text));
            if (mapped == null && otherwise == null) {
                throw line.fault("'" + brief(text) + "' is not in the map at " + argument.place() + ", which has "
                        + Text.some(argument.entries().keySet())
                        + ". Add it, map it to '' if it means nothing, or drop the row.");
            }
            return mapped != null ? mapped : requireNonNull(otherwise).of(line);
        };
    }

    /** The label whose value, for this row, is the text. This undoes counterbalanced keys. */
    private Step decode(Yaml argument) {
        Map<String, Value> meanings = new LinkedHashMap<>();
        argument.entries().forEach((label, value) -> meanings.put(label, values.value(value)));
        return (text, line) -> {
            List<String> labels = meanings.entrySet().stream()
                    .filter(meaning -> Value.key(meaning.getValue().of(line)).equals(Value.key(text)))
                    .map(Map.Entry::getKey)
                    .toList();
            if (labels.size() != 1) {
                throw line.fault("'" + brief(text) + "' stands for " + (labels.isEmpty() ? "none" : "several") + " of "
                        + Text.some(meanings.keySet()) + " for this participant (" + argument.place() + ").");
            }
            return labels.get(0);
        };
    }

    /** The items of a list as Python, JSON or a survey writes it. */
    static List<String> items(String list) {
        return ITEMS.splitToList(list);
    }

    private static Step item(int position, Yaml argument) {
        if (position == 0) {
            throw argument.fault("items count from 1, or from -1 for the last.");
        }
        return (text, line) -> {
            List<String> items = !line.origin().commaSeparated && text.matches("-?\\d+,\\d+")
                    ? List.of(text)
                    : items(text); // that comma is a decimal one
            int index = position > 0 ? position - 1 : items.size() + position;
            return index >= 0 && index < items.size() ? items.get(index) : "";
        };
    }

    private static Step indirect(String kind, String place) {
        return kind.equals("bits")
                ? (text, line) -> items(text).stream().map(Value::key).collect(joining())
                : (text, line) -> {
                    if (line.origin().place(text) < 0) {
                        throw line.fault("there is no column '" + brief(text) + "' (" + place + ").");
                    }
                    return line.get(text);
                };
    }

    private static Step pad(int width, String place) {
        return (text, line) -> {
            String digits = text.matches("\\d+")
                    ? text
                    : number(text, line, place).stripTrailingZeros().toPlainString();
            if (digits.length() > width) {
                throw line.fault("'" + brief(text) + "' is longer than " + width + " (" + place + ").");
            }
            return "0".repeat(width - digits.length()) + digits;
        };
    }

    /** Character k of the result is the text's character at the k-th position listed. Positions count from 1, or from 0 if 0 is listed. */
    private static String reorder(String text, List<String> order, Line line, String place) {
        List<String> positions = order.size() == 1
                ? order.get(0).chars().mapToObj(Character::toString).toList()
                : order;
        int first = positions.contains("0") ? 0 : 1;
        if (positions.size() != text.length()
                || !IntStream.range(first, first + text.length())
                        .mapToObj(String::valueOf)
                        .allMatch(positions::contains)) {
            throw line.fault(Text.some(positions) + " is not an order of " + Text.count(text.length(), "position")
                    + " (" + place + ").");
        }
        return positions.stream()
                .map(position -> String.valueOf(text.charAt(Integer.parseInt(position) - first)))
                .collect(joining());
    }

    /** A right answer is the category, and a wrong one is the other. No answer tells nothing, so it stays empty. */
    private Step category(Yaml accuracy, @Nullable Yaml categories) {
        if (categories == null || categories.texts().size() != 2) {
            throw accuracy.fault("accuracy gives the category only when there are two. Name them: categories: [A, B].");
        }
        List<String> labels = categories.texts();
        return with(accuracy, (text, score, line) -> {
            int chosen = labels.stream().map(Value::key).toList().indexOf(Value.key(text));
            Boolean right = ACCURACY.get(Value.key(score));
            if (chosen < 0 || right == null) {
                throw line.fault("'" + brief(text) + "' must be one of " + Text.some(labels) + ", and its accuracy '"
                        + brief(score) + "' must be 1, 0, true or false (" + accuracy.place() + ").");
            }
            return labels.get(right ? chosen : 1 - chosen);
        });
    }

    private static Step scale(int powerOfTen, String place) {
        return (text, line) ->
                number(text, line, place).movePointRight(powerOfTen).toPlainString();
    }

    static BigDecimal number(String text, Line line, String place) {
        String dotted = line.dotted(text);
        if (text.length() > 40 || Text.number(dotted).isEmpty() || dotted.matches(".*[eE][+-]?\\d{3,}")) {
            throw line.fault("'" + brief(text) + "' is not a number (" + place + ").");
        }
        return new BigDecimal(dotted);
    }

    private static String brief(String text) {
        return Ascii.truncate(text, 60, "...");
    }
}
