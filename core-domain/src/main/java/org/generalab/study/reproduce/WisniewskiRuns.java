package org.generalab.study.reproduce;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Text;
import org.generalab.gradient.Dimension;
import org.generalab.gradient.Discrimination;
import org.generalab.gradient.Discrimination.Snapshot;
import org.generalab.gradient.Levels;
import org.generalab.gradient.Measures;
import org.generalab.network.InputCode;
import org.generalab.network.Unit;
import org.generalab.numeric.Seed;
import org.generalab.study.Lab;
import org.generalab.study.shift.Shift;
import org.generalab.study.shift.Shifts;

/** The conditions of the paper's five simulations, and what they gave. */
public final class WisniewskiRuns {
    public static final List<Double> RATES = List.of(0.01, 0.02, 0.04, 0.08);
    public static final List<Integer> WIDTHS = List.of(1, 3, 7, 10);
    public static final List<Integer> NEGATIVES = List.of(2, 3, 4);
    public static final List<InputCode.Shape> SHAPES =
            List.of(InputCode.Shape.TRIANGLE, InputCode.Shape.SURROUND, InputCode.Shape.REDUCED);

    static final Levels SEVEN_CRITERIA = Levels.ofSse(List.of(0.5, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01));

    private static final Levels TRIALS = Levels.ofTrials(List.of(10, 160, 320, 640, 1280, 2560));
    private static final double RATE = 0.02;
    private static final int WIDTH = 5;

    final Shifts shifts;

    private final Map<String, List<Snapshot>> snapshots = new HashMap<>();

    WisniewskiRuns(Lab lab, int learners, Seed seed) {
        List<Shift.Run> runs = new ArrayList<>();
        for (Unit unit : Unit.values()) {
            runs.add(new Shift.Run(
                    multilayer(unit), procedure(unit, 3, InputCode.Shape.GAUSSIAN, WIDTH, RATE, 4), Levels.USUAL));
            NEGATIVES.forEach(k -> runs.add(new Shift.Run(
                    negative(unit, k), procedure(unit, 0, InputCode.Shape.GAUSSIAN, WIDTH, RATE, k), SEVEN_CRITERIA)));
            SHAPES.forEach(shape -> runs.add(
                    new Shift.Run(shape(unit, shape), procedure(unit, 0, shape, WIDTH, RATE, 4), Levels.USUAL)));
            WIDTHS.forEach(width -> runs.add(new Shift.Run(
                    width(unit, width), procedure(unit, 0, InputCode.Shape.GAUSSIAN, width, RATE, 4), Levels.USUAL)));
            for (double rate : RATES) {
                runs.add(new Shift.Run(
                        rate(unit, rate, true),
                        procedure(unit, 0, InputCode.Shape.GAUSSIAN, WIDTH, rate, 4),
                        Levels.USUAL));
                runs.add(new Shift.Run(
                        rate(unit, rate, false), procedure(unit, 0, InputCode.Shape.GAUSSIAN, WIDTH, rate, 4), TRIALS));
            }
        }
        Shift shift = new Shift(lab);
        List<List<Snapshot>> simulated = shift.simulate(runs, learners, run -> seed.child(run.name()));
        IntStream.range(0, runs.size()).forEach(r -> snapshots.put(runs.get(r).name(), simulated.get(r)));
        shifts = shift.summarize(runs, simulated, seed);
    }

    static Discrimination procedure(
            Unit unit, int hidden, InputCode.Shape shape, double width, double rate, double sMinus) {
        return Discrimination.usual(
                unit,
                hidden,
                new InputCode(shape, width, false, 40),
                rate,
                new Dimension(
                        IntStream.rangeClosed(1, 8).mapToObj(Double::valueOf).toList(), 5, sMinus));
    }

    static Discrimination standard(InputCode.Shape shape) {
        return procedure(Unit.LOGISTIC, 0, shape, WIDTH, RATE, 4);
    }

    public static String multilayer(Unit unit) {
        return unit.label() + ", 3 hidden";
    }

    /** With S- = 4 this is also the single layer of Simulations 1 and 2, which stop at the sixth criterion. */
    public static String negative(Unit unit, int sMinus) {
        return unit.label() + ", S- " + sMinus;
    }

    public static String shape(Unit unit, InputCode.Shape shape) {
        return unit.label() + ", " + shape.label();
    }

    public static String width(Unit unit, int width) {
        return unit.label() + ", width " + width;
    }

    static String rate(Unit unit, double rate, boolean bySse) {
        return unit.label() + ", rate " + Text.plain(rate) + (bySse ? ", by SSE" : ", by trials");
    }

    /** A condition at its first so many levels. A level that no network reached is NaN throughout, so claims about it fail. */
    record Curve(double[][] g, double[] mean, double[] mode) {}

    Curve curve(String name, int levels) {
        List<Shifts.Level> all = shifts.levels().stream()
                .filter(level -> level.setting().equals(name))
                .limit(levels)
                .toList();
        return new Curve(
                all.stream()
                        .map(level -> IntStream.range(0, 8)
                                .mapToDouble(k -> level.gradient().isEmpty()
                                        ? Double.NaN
                                        : level.gradient().get(k))
                                .toArray())
                        .toArray(double[][]::new),
                all.stream()
                        .mapToDouble(level -> Objects.requireNonNullElse(level.mean(), Double.NaN))
                        .toArray(),
                all.stream()
                        .mapToDouble(level -> Objects.requireNonNullElse(level.mode(), Double.NaN))
                        .toArray());
    }

    private List<double[]> networks(String name, int level) {
        return requireNonNull(snapshots.get(name)).get(level).gradients();
    }

    /** For a group of five single-layer networks, the largest standard error of any response, of the mean, and of the mode. */
    double[] standardErrors(Unit unit) {
        Dimension dimension = standard(InputCode.Shape.GAUSSIAN).dimension();
        ToDoubleFunction<ToDoubleFunction<double[]>> largest = measure -> IntStream.range(0, 6)
                .mapToDouble(level -> Sums.standardDeviation(networks(negative(unit, 4), level).stream()
                                .mapToDouble(measure)
                                .toArray())
                        / Math.sqrt(5))
                .max()
                .orElseThrow();
        return new double[] {
            IntStream.range(0, 8)
                    .mapToDouble(k -> largest.applyAsDouble(g -> g[k]))
                    .max()
                    .orElseThrow(),
            largest.applyAsDouble(WisniewskiRuns::mean),
            largest.applyAsDouble(g -> Measures.of(g, dimension).mode())
        };
    }

    private static double mean(double[] g) {
        return Sums.of(g.length, k -> (k + 1) * g[k]) / Sums.of(g);
    }

    /** The measure of Simulation 5, at each level. */
    double[] spread(Unit unit, boolean bySse) {
        return IntStream.range(0, 6)
                .mapToDouble(level -> {
                    List<List<double[]>> byRate = RATES.stream()
                            .map(rate -> networks(rate(unit, rate, bySse), level))
                            .toList();
                    int quartets = byRate.stream().mapToInt(List::size).min().orElseThrow();
                    return Sums.of(
                                    quartets,
                                    n -> Sums.standardDeviation(byRate.stream()
                                            .mapToDouble(networks -> mean(networks.get(n)))
                                            .toArray()))
                            / quartets;
                })
                .toArray();
    }
}
