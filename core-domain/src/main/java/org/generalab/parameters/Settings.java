package org.generalab.parameters;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;

/** The values that a user gave for a model's parameters; the rest keep their presets. */
public record Settings(Map<String, String> given) {
    public static final Settings NONE = new Settings(Map.of());

    public Settings {
        given = Collections.unmodifiableMap(new LinkedHashMap<>(given));
    }

    /** The NAME of {@code NAME[:key=value,...]}. */
    public static String nameIn(String text) {
        return text.toLowerCase(Locale.ROOT).split(":", 2)[0].strip();
    }

    /** Reads and checks the pairs of {@code NAME[:key=value,...]}. */
    public static Settings parse(String text, List<Parameter> parameters) {
        String[] parts = text.toLowerCase(Locale.ROOT).split(":", 2);
        Map<String, String> given = new LinkedHashMap<>();
        for (String pair : parts.length == 1 ? new String[0] : parts[1].split(",", -1)) {
            String[] sides = pair.split("=", 2);
            String key = sides[0].strip();
            Parameter parameter = parameters.stream()
                    .filter(candidate -> candidate.name().equals(key))
                    .findFirst()
                    .orElseThrow(() -> new BadInput("Unknown parameter '" + key + "' in --model " + text + ". "
                            + nameIn(text) + " takes: "
                            + Text.some(parameters.stream().map(Parameter::name).toList()) + "."));
            if (sides.length < 2 || !parameter.accepts(sides[1].strip())) {
                throw new BadInput("In --model " + text + ", " + key + " must be "
                        + (parameter.kind() == Parameter.Kind.WHOLE ? "a whole number, " : "") + parameter.allowed()
                        + ".");
            }
            if (given.put(key, sides[1].strip()) != null) {
                throw new BadInput("In --model " + text + ", " + key + " is given twice.");
            }
        }
        return new Settings(given);
    }

    /** The text that selects a model with these settings. */
    public String appendedTo(String name) {
        return given.isEmpty()
                ? name
                : given.entrySet().stream()
                        .map(pair -> pair.getKey() + "=" + pair.getValue())
                        .collect(joining(",", name + ":", ""));
    }

    public String text(Parameter parameter) {
        return requireNonNull(given.getOrDefault(parameter.name(), parameter.preset()), parameter.name());
    }

    public double number(Parameter parameter) {
        return Double.parseDouble(text(parameter));
    }

    /** The value of a parameter with no preset. */
    public double number(Parameter parameter, double otherwise) {
        return has(parameter) ? number(parameter) : otherwise;
    }

    public int whole(Parameter parameter) {
        return (int) number(parameter);
    }

    public boolean has(Parameter parameter) {
        return given.containsKey(parameter.name());
    }

    public double[] numbers(Parameter list) {
        String text = text(list);
        return text.indexOf('/') < 0
                ? new double[] {Double.parseDouble(text)}
                : Arrays.stream(text.split("/", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
    }

    /** Each parameter's name with its value, or with its prior. */
    public String describe(List<Parameter> parameters) {
        return parameters.stream()
                .map(parameter -> parameter.name() + " "
                        + (has(parameter) || parameter.prior() == null ? text(parameter) : parameter.prior()))
                .collect(joining(", "));
    }
}
