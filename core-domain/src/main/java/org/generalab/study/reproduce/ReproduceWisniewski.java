package org.generalab.study.reproduce;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Text;
import org.generalab.gradient.Discrimination;
import org.generalab.network.InputCode;
import org.generalab.network.Unit;
import org.generalab.numeric.Seed;
import org.generalab.study.Lab;

/** Runs the five simulations of Wisniewski, Radell, Guillette, Sturdy and Mercado (2012). */
public final class ReproduceWisniewski {
    private static final String CALIBRATION =
            "The paper leaves out the learning rate, the place of the stimuli and of the pretraining pair, what its \"variance\" means, and the equations of three codes. "
                    + "These settings were calibrated on the same claims that are scored here, with nothing held out, so the count that holds is a fit and not a test. W5.6 was added afterwards.";

    private final Lab lab;

    public ReproduceWisniewski(Lab lab) {
        this.lab = lab;
    }

    public Wisniewski2012 run(int learners, long seed) {
        if (learners < 2) {
            throw new BadInput("--learners must be at least 2, since some claims are about the spread of networks.");
        }
        WisniewskiRuns runs = new WisniewskiRuns(lab, learners, new Seed(seed));
        List<Wisniewski2012.Spread> spreads = Arrays.stream(Unit.values())
                .flatMap(unit -> Stream.of(true, false)
                        .map(bySse -> new Wisniewski2012.Spread(
                                unit.label(),
                                bySse,
                                Arrays.stream(runs.spread(unit, bySse))
                                        .mapToObj(Sums::defined)
                                        .toList())))
                .toList();
        return new Wisniewski2012(learners, CALIBRATION, WisniewskiClaims.of(runs), runs.shifts, patterns(), spreads);
    }

    private static List<Wisniewski2012.Pattern> patterns() {
        Discrimination standard = WisniewskiRuns.standard(InputCode.Shape.GAUSSIAN);
        List<Wisniewski2012.Pattern> patterns = new ArrayList<>();
        add(patterns, "pretraining", List.of("S+", "lower flank", "upper flank"), standard.pretrainingPatterns());
        add(patterns, "discrimination", List.of("S+", "S-"), standard.trainingPatterns());
        add(
                patterns,
                "test",
                standard.dimension().stimuli().stream().map(Text::plain).toList(),
                standard.testPatterns());
        WisniewskiRuns.SHAPES.forEach(shape -> add(
                patterns,
                shape.label(),
                List.of("S+", "S-"),
                WisniewskiRuns.standard(shape).trainingPatterns()));
        return patterns;
    }

    private static void add(List<Wisniewski2012.Pattern> patterns, String set, List<String> names, double[][] inputs) {
        IntStream.range(0, inputs.length)
                .forEach(p -> patterns.add(new Wisniewski2012.Pattern(
                        set, names.get(p), Arrays.stream(inputs[p]).boxed().toList())));
    }
}
