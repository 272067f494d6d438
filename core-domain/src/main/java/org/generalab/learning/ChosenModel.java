package org.generalab.learning;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;
import org.generalab.experiment.Text;

/** A model with the user's settings. */
public record ChosenModel(Model model, Settings settings) {
    /** Reads {@code NAME[:key=value,...]}. */
    public static ChosenModel parse(String text, Collection<Model> known) {
        String[] parts = text.toLowerCase(Locale.ROOT).split(":", 2);
        Model model = known.stream()
                .filter(candidate -> candidate.name().equals(parts[0].strip()))
                .findFirst()
                .orElseThrow(
                        () -> new BadInput("Unknown model '" + parts[0] + "' in --model " + text + ". The models are: "
                                + known.stream().map(Model::name).sorted().collect(joining(", ")) + "."));
        Map<String, String> given = new LinkedHashMap<>();
        for (String pair : parts.length == 1 ? new String[0] : parts[1].split(",", -1)) {
            String[] sides = pair.split("=", 2);
            String key = sides[0].strip();
            Parameter parameter = model.parameters().stream()
                    .filter(candidate -> candidate.name().equals(key))
                    .findFirst()
                    .orElseThrow(() -> new BadInput(
                            "Unknown parameter '" + key + "' in --model " + text + ". " + model.name() + " takes: "
                                    + Text.some(model.parameters().stream()
                                            .map(Parameter::name)
                                            .toList()) + "."));
            if (sides.length < 2 || !parameter.accepts(sides[1].strip())) {
                throw new BadInput("In --model " + text + ", " + key + " must be "
                        + (parameter.kind() == Parameter.Kind.WHOLE ? "a whole number, " : "") + parameter.allowed()
                        + ".");
            }
            if (given.put(key, sides[1].strip()) != null) {
                throw new BadInput("In --model " + text + ", " + key + " is given twice.");
            }
        }
        return new ChosenModel(model, new Settings(given));
    }

    /** The text that selects it. */
    public String name() {
        String pairs = settings.given().entrySet().stream()
                .map(pair -> pair.getKey() + "=" + pair.getValue())
                .collect(joining(","));
        return pairs.isEmpty() ? model.name() : model.name() + ":" + pairs;
    }

    /** Why it cannot take this design, if it cannot. */
    public Optional<String> objection(Design design) {
        return model.objection(design, settings);
    }

    public Population populate(Design design, Schedule schedule, Cohort cohort) {
        return model.populate(design, schedule, cohort);
    }
}
