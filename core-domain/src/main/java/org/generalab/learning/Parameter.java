package org.generalab.learning;

import java.util.List;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/**
 * A setting of a model, with the values that it may take.
 *
 * @param preset the value when none is given; null where the model works one out, as {@code meaning} then says
 */
public record Parameter(
        String name,
        String meaning,
        Kind kind,
        double lowest,
        double highest,
        List<String> choices,
        @Nullable String preset) {
    /** The kinds of value. */
    public enum Kind {
        NUMBER,
        WHOLE,
        CHOICE
    }

    public static Parameter number(String name, String meaning, double lowest, double highest) {
        return new Parameter(name, meaning, Kind.NUMBER, lowest, highest, List.of(), null);
    }

    public static Parameter whole(String name, String meaning, int lowest, int highest) {
        return new Parameter(name, meaning, Kind.WHOLE, lowest, highest, List.of(), null);
    }

    /** One of some words; the first is the preset. */
    public static Parameter choice(String name, String meaning, String... choices) {
        return new Parameter(name, meaning, Kind.CHOICE, 0, 0, List.of(choices), choices[0]);
    }

    public Parameter byDefault(double value) {
        return new Parameter(name, meaning, kind, lowest, highest, choices, Text.plain(value));
    }

    /** The allowed values in words. */
    public String allowed() {
        return kind == Kind.CHOICE ? String.join(" or ", choices) : Text.plain(lowest) + " to " + Text.plain(highest);
    }

    boolean accepts(String value) {
        if (kind == Kind.CHOICE) {
            return choices.contains(value);
        }
        double number = Text.number(value).orElse(Double.NaN);
        return number >= lowest && number <= highest && (kind == Kind.NUMBER || number == Math.rint(number));
    }
}
