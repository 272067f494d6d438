package org.generalab.data.recipe;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.generalab.data.table.Row;
import org.generalab.data.table.Table;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Phase;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/** A compiled recipe: which rows are trials, and what each says. */
final class Decoder {
    private static final Object[] NO_KEYS = {};
    private static final Pattern UNSORTABLE = Pattern.compile(
            "(?i)\\d\\s*[ap]\\.?m\\b|^\\d{1,2}[/.-]\\d{1,2}[/.-]\\d{2,4}\\b|\\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ._-]+\\d{1,2}\\b");

    final Values values;
    final Value participant;
    final Value condition;
    final Value run;
    final Value counter;
    final boolean rated;
    final boolean graded;
    /** Whether the last sort key numbers the trials, so that no two may share all keys. */
    final boolean numbered;

    private final Map<String, Predicate<Line>> drops = new LinkedHashMap<>();
    private final Value phase;
    private final List<Value> features;
    private final Value answer;
    private final Value feedback;
    private final Predicate<Line> timeout;
    private final Value rt;
    private final List<Value> order;
    private final Map<Object, Object> shared = new HashMap<>();

    /**
     * One trial, before it has its place.
     *
     * @param feedback on a test trial, the file's answer key, which is checked but not kept
     * @param rt in milliseconds, or NaN
     * @param keys what it is sorted by: each a Double or a String
     */
    record Entry(
            String file,
            int line,
            Phase phase,
            List<String> features,
            String answer,
            String feedback,
            double rt,
            Object[] keys) {}

    Decoder(Recipe recipe, SideTables tables) {
        values = new Values(tables);
        recipe.merged("let").forEach(values::let);
        Function<String, Value> optional =
                key -> recipe.get(key).map(values::value).orElse(line -> "");
        recipe.merged("drop").forEach((reason, test) -> drops.put(reason, values.condition(test)));
        recipe.get("keep")
                .ifPresent(
                        test -> drops.put("not a trial", values.condition(test).negate()));
        participant = values.value(recipe.require("participant"));
        condition = optional.apply("condition");
        phase = values.value(recipe.require("phase"));
        graded = recipe.either("stimulus", "features").equals("features");
        features = (graded ? recipe.require("features").items() : List.of(recipe.require("stimulus")))
                .stream().map(values::value).toList();
        rated = recipe.either("response", "rating").equals("rating");
        UnaryOperator<Value> labelled = value ->
                recipe.get("labels").map(steps -> values.after(value, steps)).orElse(value);
        answer = rated ? optional.apply("rating") : labelled.apply(optional.apply("response"));
        feedback = labelled.apply(optional.apply("feedback"));
        timeout = recipe.get("timeout").map(values::condition).orElse(line -> false);
        rt = optional.apply("rt");
        numbered = recipe.get("trial").isPresent();
        order = Stream.concat(
                        recipe.get("order").stream().flatMap(keys -> keys.items().stream()),
                        recipe.get("trial").stream())
                .map(values::value)
                .toList();
        run = optional.apply("run");
        counter = optional.apply("counter");
    }

    /** Why a row is dropped, or null. */
    @Nullable
    String dropped(Line line) {
        for (Map.Entry<String, Predicate<Line>> rule : drops.entrySet()) {
            if (rule.getValue().test(line)) {
                return rule.getKey();
            }
        }
        return null;
    }

    /** A value for the accounts alone, where a row that is no trial need not have one. */
    static String ifAny(Value value, Line line) {
        try {
            return value.of(line);
        } catch (BadInput unused) {
            return "";
        }
    }

    Entry decode(Line line) {
        Row row = line.row();
        if (row.cells().size()
                < line.origin().header.cells().size()
                        - (line.origin()
                                        .header
                                        .cell(line.origin().header.cells().size() - 1)
                                        .isEmpty()
                                ? 1
                                : 0)) {
            throw line.fault("this row has " + row.cells().size() + " cells, but the header has "
                    + line.origin().header.cells().size() + ". The file may be cut short, or have lost a separator.");
        }
        String name = phase.of(line);
        Phase kind = Phase.named(name)
                .orElseThrow(() -> line.fault("the phase is " + (name.isEmpty() ? "empty" : "'" + name + "'")
                        + ", and must be train, study or test. Map it, or drop the row if it is no trial."));
        String given = kind == Phase.STUDY || timeout.test(line) ? "" : answer.of(line);
        String time = given.isEmpty() ? "" : rt.of(line); // a timeout's time is the deadline, or 0
        Table.refuseThousands(time, row); // nobody answers in 1.234 ms
        Object[] keys = order.isEmpty()
                ? NO_KEYS
                : order.stream().map(key -> key(key.of(line), line)).toArray();
        return new Entry(
                row.file(),
                (int) row.line(),
                kind,
                share(features.stream()
                        .map(feature -> line.dotted(feature.of(line)))
                        .toList()),
                share(rated ? line.dotted(given) : given),
                share(kind.teaches() ? feedback.of(line) : ifAny(feedback, line)),
                time.isEmpty()
                        ? Double.NaN
                        : Text.number(time.replace(',', '.'))
                                .orElseThrow(() -> line.fault("the response time '" + time + "' is not a number.")),
                keys);
    }

    private Object key(String text, Line line) {
        if (text.isEmpty()) {
            throw line.fault("this row has no value to be ordered by.");
        }
        OptionalDouble number = Text.number(line.dotted(text));
        if (number.isEmpty() && UNSORTABLE.matcher(text).find()) {
            throw line.fault(
                    "'" + text
                            + "' is a date or time that does not sort as text. Order by a number or an ISO date, or leave 'order' out to keep the rows' order.");
        }
        return share(number.isPresent() ? (Object) number.getAsDouble() : text);
    }

    /** Millions of trials have few distinct values, so they share them. */
    @SuppressWarnings("unchecked")
    private <T> T share(T value) {
        return shared.size() > 100_000
                ? (T) shared.getOrDefault(value, value)
                : (T) shared.computeIfAbsent(value, same -> same);
    }
}
