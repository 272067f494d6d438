package org.generalab.study.shift;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.generalab.gradient.Dimension;
import org.generalab.gradient.Discrimination;
import org.generalab.gradient.Levels;
import org.generalab.network.InputCode;
import org.generalab.network.Unit;

/**
 * A grid of discrimination procedures: every combination of the values given.
 *
 * @param sMinus empty for S+ alone
 * @param flanks empty for the nearest pair outside the test stimuli
 */
public record Sweep(
        List<Unit> units,
        List<Integer> hidden,
        List<InputCode.Shape> shapes,
        List<Double> widths,
        List<Boolean> widthIsVariance,
        List<Integer> inputs,
        List<Double> spacings,
        List<Double> flanks,
        List<Double> rates,
        List<Double> stimuli,
        List<Double> sPlus,
        List<Double> sMinus,
        boolean trainsBias,
        int patience,
        Levels levels) {
    public static final int MOST_SETTINGS = 500;

    /** One setting: value units with no hidden layer, S+ at 5 and S- at 4 of 8 stimuli. */
    public static final Sweep USUAL = new Sweep(
            List.of(Unit.VALUE),
            List.of(0),
            List.of(InputCode.Shape.GAUSSIAN),
            List.of(5.0),
            List.of(false),
            List.of(40),
            List.of(1.0),
            List.of(),
            List.of(0.02),
            List.of(1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0),
            List.of(5.0),
            List.of(4.0),
            true,
            Discrimination.USUAL_PATIENCE,
            Levels.USUAL);

    /** One combination, counted like the digits of an odometer; it is named by the values that vary. */
    private static final class Odometer {
        final StringJoiner name = new StringJoiner(", ");
        long rest;
        long combinations = 1;

        Odometer(int index) {
            rest = index;
        }

        <T> T next(List<T> given, Function<T, String> label) {
            List<T> values = given.stream().distinct().toList();
            T value = values.get((int) (rest % values.size()));
            rest /= values.size();
            combinations = Math.min(Integer.MAX_VALUE, combinations * values.size());
            if (values.size() > 1) {
                name.add(label.apply(value));
            }
            return value;
        }

        double number(List<Double> values, String what) {
            if (!values.stream().allMatch(Double::isFinite)) {
                throw new BadInput("Every value of " + what + " must be a finite number.");
            }
            return next(values, value -> what + " " + Text.plain(value));
        }
    }

    public List<Shift.Run> runs() {
        Odometer first = new Odometer(0);
        run(first);
        if (first.combinations > MOST_SETTINGS) {
            throw new BadInput("These values make " + Text.count(first.combinations, "setting") + "; the limit is "
                    + MOST_SETTINGS + ". Sweep fewer at a time.");
        }
        return IntStream.range(0, (int) first.combinations)
                .mapToObj(index -> run(new Odometer(index)))
                .toList();
    }

    private Shift.Run run(Odometer at) {
        Unit unit = at.next(units, Unit::label);
        int layer = at.next(hidden, count -> count + " hidden");
        InputCode code = new InputCode(
                at.next(shapes, InputCode.Shape::label),
                at.number(widths, "width"),
                at.next(widthIsVariance, variance -> variance ? "as variance" : "as SD"),
                at.next(inputs, count -> count + " inputs"));
        Dimension dimension =
                new Dimension(stimuli, at.number(sPlus, "S+"), sMinus.isEmpty() ? null : at.number(sMinus, "S-"));
        double spacing = at.number(spacings, "spacing");
        double flank = flanks.isEmpty() ? Discrimination.usualFlank(dimension, spacing) : at.number(flanks, "flank");
        Discrimination procedure = new Discrimination(
                unit, layer, code, spacing, flank, at.number(rates, "rate"), trainsBias, patience, dimension);
        return new Shift.Run(at.name.length() == 0 ? unit.label() : at.name.toString(), procedure, levels);
    }
}
