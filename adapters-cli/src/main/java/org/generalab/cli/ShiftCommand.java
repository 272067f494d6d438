package org.generalab.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.generalab.gradient.Discrimination;
import org.generalab.gradient.Levels;
import org.generalab.network.InputCode;
import org.generalab.network.Unit;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.shift.Shift;
import org.generalab.study.shift.Sweep;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Train networks on S+ against S-, and follow their gradients.",
            "Several values for an option (--rate 0.01,0.04) sweep every combination. Without --out or --json, the run folder goes under generalab-runs/."
        },
        footer = {
            "",
            "Examples:",
            "  generalab shift --unit logistic,value",
            "  generalab shift --unit value --s-minus 2,3,4 --trials 10,100,1000"
        })
final class ShiftCommand extends Analysis {
    enum WidthIs {
        SD,
        VARIANCE
    }

    @Option(
            names = "--unit",
            order = 1,
            split = ",",
            paramLabel = "logistic|value",
            defaultValue = "value",
            description = "The kind of unit (default: value).")
    List<Unit> units = List.of();

    @Option(
            names = "--hidden",
            order = 2,
            split = ",",
            paramLabel = "K",
            defaultValue = "0",
            description = "Hidden units (default: 0).")
    List<Integer> hidden = List.of();

    @Option(
            names = "--rate",
            order = 3,
            split = ",",
            paramLabel = "R",
            defaultValue = "0.02",
            description = "Learning rate (default: 0.02).")
    List<Double> rates = List.of();

    @Option(
            names = "--stimuli",
            order = 4,
            split = ",",
            paramLabel = "X",
            defaultValue = "1,2,3,4,5,6,7,8",
            description = "The test stimuli, as one set (default: 1 to 8).")
    List<Double> stimuli = List.of();

    @Option(
            names = "--s-plus",
            order = 5,
            split = ",",
            paramLabel = "X",
            defaultValue = "5",
            description = "The stimulus with target 1 (default: 5).")
    List<Double> sPlus = List.of();

    @Option(
            names = "--s-minus",
            order = 6,
            split = ",",
            paramLabel = "X|none",
            defaultValue = "4",
            description = "The stimulus with target 0 (default: 4).")
    List<String> sMinus = List.of();

    @Option(
            names = "--code",
            order = 7,
            split = ",",
            paramLabel = "SHAPE",
            defaultValue = "gaussian",
            description = "gaussian (the default), triangle, surround or reduced.")
    List<InputCode.Shape> shapes = List.of();

    @Option(
            names = "--width",
            order = 8,
            split = ",",
            paramLabel = "W",
            defaultValue = "5",
            description = "The code's width, in inputs (default: 5).")
    List<Double> widths = List.of();

    @Option(
            names = "--width-is",
            order = 9,
            split = ",",
            paramLabel = "sd|variance",
            defaultValue = "sd",
            description = "How to read the width, which the paper calls variance (default: sd).")
    List<WidthIs> widthIs = List.of();

    @Option(
            names = "--inputs",
            order = 10,
            split = ",",
            paramLabel = "N",
            defaultValue = "40",
            description = "Input units; S+ peaks on the middle one (default: 40).")
    List<Integer> inputUnits = List.of();

    @Option(
            names = "--spacing",
            order = 11,
            split = ",",
            paramLabel = "D",
            defaultValue = "1",
            description = "Inputs between neighbouring test stimuli (default: 1).")
    List<Double> spacings = List.of();

    @Option(
            names = "--flank",
            order = 12,
            split = ",",
            paramLabel = "D",
            description =
                    "Inputs from S+ to each pretraining stimulus; 0 skips pretraining (default: just outside the test stimuli).")
    List<Double> flanks = new ArrayList<>();

    @Option(
            names = "--sse",
            order = 13,
            split = ",",
            paramLabel = "S",
            description = "Test at these SSE criteria (default: 0.5,0.3,0.2,0.1,0.05,0.02).")
    List<Double> criteria = new ArrayList<>();

    @Option(
            names = "--trials",
            order = 14,
            split = ",",
            paramLabel = "N",
            description = "Test after these numbers of trials instead.")
    List<Integer> trials = new ArrayList<>();

    @Option(names = "--fixed-bias", order = 15, description = "Keep biases at 0.")
    boolean fixedBias;

    @Option(
            names = "--max-epochs",
            order = 16,
            paramLabel = "N",
            description = "A network fails if a criterion takes longer (default: ${DEFAULT-VALUE}).")
    int patience = Discrimination.USUAL_PATIENCE;

    @Option(
            names = "--learners",
            order = 17,
            paramLabel = "N",
            description = "Networks for each setting (default: ${DEFAULT-VALUE}).")
    int learners = Shift.USUAL_LEARNERS;

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        if (!criteria.isEmpty() && !trials.isEmpty()) {
            throw new BadInput("Give --sse or --trials, not both.");
        }
        Levels levels = !trials.isEmpty()
                ? Levels.ofTrials(trials)
                : criteria.isEmpty() ? Levels.USUAL : Levels.ofSse(criteria);
        List<Double> negatives = sMinus.equals(List.of("none"))
                ? List.of()
                : sMinus.stream()
                        .map(text -> Text.number(text)
                                .orElseThrow(() -> new BadInput(
                                        "--s-minus takes numbers, or none alone, but got '" + text + "'.")))
                        .toList();
        Sweep sweep = new Sweep(
                units,
                hidden,
                shapes,
                widths,
                widthIs.stream().map(WidthIs.VARIANCE::equals).toList(),
                inputUnits,
                spacings,
                flanks,
                rates,
                stimuli,
                sPlus,
                negatives,
                !fixedBias,
                patience,
                levels);
        return new Shift(lab).run(sweep.runs(), learners, seed);
    }

    @Override
    Optional<String> reportSubject() {
        return Optional.of(units.stream().map(Unit::label).collect(joining("-")));
    }
}
