package org.generalab.parameters;

import java.util.Arrays;
import java.util.List;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/**
 * A setting of a model, with the values that it may take.
 *
 * @param preset the value when none is given; null where the model works one out, as {@code meaning} then says
 * @param prior when none is given, what each learner's value is drawn from and the range that it is fitted over
 */
public record Parameter(
        String name,
        String meaning,
        Kind kind,
        double lowest,
        double highest,
        List<String> choices,
        @Nullable String preset,
        @Nullable Prior prior) {
    /** The kinds of value. */
    public enum Kind {
        NUMBER,
        WHOLE,
        CHOICE,
        /** Numbers separated by slashes. */
        LIST
    }

    public static Parameter number(String name, String meaning, double lowest, double highest) {
        return new Parameter(name, meaning, Kind.NUMBER, lowest, highest, List.of(), null, null);
    }

    public static Parameter whole(String name, String meaning, int lowest, int highest) {
        return new Parameter(name, meaning, Kind.WHOLE, lowest, highest, List.of(), null, null);
    }

    public static Parameter list(String name, String meaning, double lowest, double highest) {
        return new Parameter(name, meaning, Kind.LIST, lowest, highest, List.of(), null, null);
    }

    /** One of some words; the first is the preset. */
    public static Parameter choice(String name, String meaning, String... choices) {
        return new Parameter(name, meaning, Kind.CHOICE, 0, 0, List.of(choices), choices[0], null);
    }

    public Parameter byDefault(double value) {
        return new Parameter(name, meaning, kind, lowest, highest, choices, Text.plain(value), null);
    }

    public Parameter withPrior(Prior drawnFrom) {
        return new Parameter(name, meaning, kind, lowest, highest, choices, null, drawnFrom);
    }

    /** The allowed values in words. */
    public String allowed() {
        return kind == Kind.CHOICE
                ? String.join(" or ", choices)
                : Text.plain(lowest) + " to " + Text.plain(highest)
                        + (kind == Kind.LIST ? " each, separated by /" : "");
    }

    boolean accepts(String value) {
        if (kind == Kind.CHOICE) {
            return choices.contains(value);
        }
        return Arrays.stream(kind == Kind.LIST ? value.split("/", -1) : new String[] {value})
                .mapToDouble(text -> Text.number(text).orElse(Double.NaN))
                .allMatch(number ->
                        number >= lowest && number <= highest && (kind != Kind.WHOLE || number == Math.rint(number)));
    }
}
