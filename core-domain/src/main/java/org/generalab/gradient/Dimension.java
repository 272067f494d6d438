package org.generalab.gradient;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/**
 * The test stimuli along one dimension, and what was trained.
 *
 * @param stimuli in rising order
 * @param sMinus null where only S+ was trained, or S- is not known
 */
public record Dimension(
        List<Double> stimuli, double sPlus, @Nullable Double sMinus) {
    public static final int MOST_STIMULI = 200;

    public Dimension {
        stimuli = stimuli.stream().distinct().sorted().toList();
        if (stimuli.size() < 3
                || stimuli.size() > MOST_STIMULI
                || !Stream.concat(stimuli.stream(), Stream.of(sPlus, sMinus == null ? 0 : sMinus))
                        .allMatch(Double::isFinite)) {
            throw new BadInput("A gradient needs 3 to " + MOST_STIMULI
                    + " different test stimuli, each a finite number, and there are " + stimuli.size() + ".");
        }
        if (sPlus < stimuli.get(0) || sPlus > stimuli.get(stimuli.size() - 1)) {
            throw new BadInput("S+ (" + Text.plain(sPlus) + ") lies outside the test stimuli, which run from "
                    + Text.plain(stimuli.get(0)) + " to " + Text.plain(stimuli.get(stimuli.size() - 1)) + ".");
        }
        if (sMinus != null && sMinus == sPlus) {
            throw new BadInput("S+ and S- are both " + Text.plain(sPlus) + ". They must differ.");
        }
    }

    /** The median gap between neighbouring stimuli. */
    public double step() {
        return IntStream.range(1, stimuli.size())
                .mapToDouble(i -> stimuli.get(i) - stimuli.get(i - 1))
                .sorted()
                .toArray()[(stimuli.size() - 2) / 2];
    }

    /** The distance from S+ to the farthest stimulus, tested or trained, in steps. */
    public double reach() {
        return Math.max(
                        Math.max(sPlus - stimuli.get(0), stimuli.get(stimuli.size() - 1) - sPlus),
                        sMinus == null ? 0 : Math.abs(sMinus - sPlus))
                / step();
    }

    /** A displacement up the dimension as a shift: positive away from S-, and with no S- its size alone. */
    public double shift(double displacement) {
        return (sMinus == null ? Math.abs(displacement) : sMinus < sPlus ? displacement : -displacement) + 0.0;
    }
}
