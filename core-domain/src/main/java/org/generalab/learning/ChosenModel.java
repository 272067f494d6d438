package org.generalab.learning;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Optional;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;

/** A model with the user's settings. */
public record ChosenModel(Model model, Settings settings) {
    /** Reads {@code NAME[:key=value,...]}. */
    public static ChosenModel parse(String text, Collection<Model> known) {
        String name = Settings.nameIn(text);
        Model model = known.stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInput("Unknown model '" + name + "' in --model " + text + ". The models are: "
                        + known.stream().map(Model::name).sorted().collect(joining(", ")) + "."));
        return new ChosenModel(model, Settings.parse(text, model.parameters()));
    }

    /** The text that selects it. */
    public String name() {
        return settings.appendedTo(model.name());
    }

    /** Why it cannot take this design, if it cannot. */
    public Optional<String> objection(Design design) {
        return model.objection(design, settings);
    }

    public Population populate(Design design, Schedule schedule, Cohort cohort) {
        return model.populate(design, schedule, cohort);
    }
}
