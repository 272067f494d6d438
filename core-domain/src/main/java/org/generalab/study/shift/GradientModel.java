package org.generalab.study.shift;

import java.util.List;
import java.util.Locale;
import org.generalab.experiment.BadInput;
import org.generalab.gradient.Dimension;
import org.generalab.gradient.Discrimination;
import org.generalab.gradient.Levels;
import org.generalab.network.InputCode;
import org.generalab.network.Unit;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Settings;

/** A network that people's gradients are compared with, as {@code network[:key=value,...]}. Its amount of training is fitted unless given. */
public record GradientModel(Settings settings) {
    public static final String NAME = "network";

    private static final Parameter UNIT =
            Parameter.choice("unit", "Logistic units, or Gaussian value units", "logistic", "value");
    private static final Parameter CODE = Parameter.choice(
            "code", "The shape of a stimulus's bump over the inputs", "gaussian", "triangle", "surround", "reduced");
    private static final Parameter WIDTH = Parameter.number(
                    "width", "The bump's standard deviation, in inputs", 0.1, 100)
            .byDefault(5);
    private static final Parameter HIDDEN =
            Parameter.whole("hidden", "Hidden units", 0, 1024).byDefault(0);
    private static final Parameter RATE =
            Parameter.number("rate", "Learning rate", 0.0001, 100).byDefault(0.02);
    private static final Parameter SSE = Parameter.number(
            "sse", "The criterion of training; by default the best of 0.5, 0.3, 0.2, 0.1, 0.05 and 0.02", 0.001, 2);
    public static final List<Parameter> PARAMETERS = List.of(UNIT, CODE, WIDTH, HIDDEN, RATE, SSE);

    /** Both kinds of unit with each code. */
    public static final List<String> USUAL = UNIT.choices().stream()
            .flatMap(unit -> CODE.choices().stream().map(code -> NAME + ":unit=" + unit + ",code=" + code))
            .toList();

    private static final int INPUTS = 40;

    static GradientModel parse(String text) {
        if (!Settings.nameIn(text).equals(NAME)) {
            throw new BadInput("Unknown model '" + Settings.nameIn(text) + "' for gradients in --model " + text
                    + ". Along one dimension the model is " + NAME + ", such as " + USUAL.get(USUAL.size() - 1) + ".");
        }
        return new GradientModel(Settings.parse(text, PARAMETERS));
    }

    String name() {
        return settings.appendedTo(NAME);
    }

    String unit() {
        return settings.text(UNIT);
    }

    Shift.Run run(Dimension dimension) {
        InputCode code = new InputCode(
                InputCode.Shape.valueOf(settings.text(CODE).toUpperCase(Locale.ROOT)),
                settings.number(WIDTH),
                false,
                INPUTS);
        return new Shift.Run(
                name(),
                Discrimination.usual(
                        Unit.valueOf(unit().toUpperCase(Locale.ROOT)),
                        settings.whole(HIDDEN),
                        code,
                        settings.number(RATE),
                        dimension),
                settings.has(SSE) ? Levels.ofSse(List.of(settings.number(SSE))) : Levels.USUAL);
    }
}
