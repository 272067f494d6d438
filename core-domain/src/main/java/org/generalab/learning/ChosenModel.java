package org.generalab.learning;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Settings;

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
        return new ChosenModel(model, Settings.parse(text, parameters(model)));
    }

    /** Everything that can be set: a model's own parameters, and the choice rule's. */
    public static List<Parameter> parameters(Model model) {
        return Stream.concat(model.parameters().stream(), ChoiceRule.parameters(model.graded()).stream())
                .toList();
    }

    /** The text that selects it. */
    public String name() {
        return settings.appendedTo(model.name());
    }

    /** Why it cannot take this design, if it cannot. */
    public Optional<String> objection(Design design) {
        int categories = design.categories().size();
        return settings.has(ChoiceRule.BIAS) && settings.numbers(ChoiceRule.BIAS).length != categories
                ? Optional.of("response-bias needs a value for each of the " + categories + " categories.")
                : model.objection(design, settings);
    }

    /** Refuses settings of the choice rule, for a study that looks at strengths and makes no answers. */
    public ChosenModel withoutChoiceRule(String study) {
        ChoiceRule.parameters(model.graded()).stream()
                .filter(settings::has)
                .findFirst()
                .ifPresent(parameter -> {
                    throw new BadInput(study + " looks at a model's own outputs, so " + parameter.name()
                            + " would change nothing. It belongs to compare, fit and simulate.");
                });
        return this;
    }

    /** Refuses a design that it cannot take. */
    public ChosenModel checkedFor(Design design) {
        objection(design).ifPresent(reason -> {
            throw new BadInput(name() + " cannot take this design: " + reason);
        });
        return this;
    }

    public Population populate(Design design, Schedule schedule, Cohort cohort) {
        return model.populate(design, schedule, cohort);
    }
}
