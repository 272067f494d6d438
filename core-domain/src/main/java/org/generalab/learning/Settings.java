package org.generalab.learning;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** The values that a user gave for a model's parameters; the rest keep their presets. */
public record Settings(Map<String, String> given) {
    public Settings {
        given = Collections.unmodifiableMap(new LinkedHashMap<>(given));
    }

    public String text(Parameter parameter) {
        return requireNonNull(given.getOrDefault(parameter.name(), parameter.preset()), parameter.name());
    }

    public double number(Parameter parameter) {
        return Double.parseDouble(text(parameter));
    }

    /** The value of a parameter with no preset. */
    public double number(Parameter parameter, double otherwise) {
        return given.containsKey(parameter.name()) ? number(parameter) : otherwise;
    }

    public int whole(Parameter parameter) {
        return (int) number(parameter);
    }
}
