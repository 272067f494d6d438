package org.generalab.inference;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.learning.ChoiceRule;
import org.generalab.learning.ChosenModel;
import org.generalab.numeric.Draws;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Prior;
import org.generalab.parameters.Settings;
import org.generalab.parameters.Values;

/**
 * A model's free parameters, as a unit cube in which uniform points are draws from their priors.
 *
 * @param unitGamma whether γ is held at 1, because another parameter stands for their product
 */
public record ParameterSpace(List<Parameter> free, int features, boolean unitGamma) {
    /** Simulated people lapse as people who attend do. The whole prior would make a half of their answers guesses. */
    private static final Prior SIMULATED_LAPSE = Prior.uniform(0, 0.2);

    private static final double AT_BOUND = 0.001;

    /**
     * One number of a point. A list's are named for their feature, as attention1 is.
     *
     * @param parameter the one that it belongs to
     */
    public record Coordinate(String name, Parameter parameter, double value, boolean atBound) {}

    /** What a fit estimates: the model's own and the choice rule's, less any that the user gave. */
    public static ParameterSpace of(ChosenModel chosen, Design design) {
        List<Parameter> open = open(chosen, design);
        Parameter gain = chosen.model().gain().filter(open::contains).orElse(null);
        if (gain == null || !open.contains(ChoiceRule.GAMMA)) {
            return new ParameterSpace(open, design.features(), false);
        }
        Prior gamma = prior(ChoiceRule.GAMMA);
        Parameter product = gain.withPrior(Prior.logUniform(
                prior(gain).lowest() * gamma.lowest(), prior(gain).highest() * gamma.highest()));
        return new ParameterSpace(
                open.stream()
                        .filter(p -> !p.equals(ChoiceRule.GAMMA))
                        .map(p -> p.equals(gain) ? product : p)
                        .toList(),
                design.features(),
                true);
    }

    /** What a population's members draw: the same, but for parameters that have a default value, and with γ apart. */
    public static ParameterSpace ofPopulation(ChosenModel chosen, Design design) {
        Set<String> defaulted = chosen.model().parameters().stream()
                .filter(p -> p.prior() == null)
                .map(Parameter::name)
                .collect(Collectors.toSet());
        return new ParameterSpace(
                open(chosen, design).stream()
                        .filter(p -> !defaulted.contains(p.name()))
                        .toList(),
                design.features(),
                false);
    }

    private static List<Parameter> open(ChosenModel chosen, Design design) {
        return Stream.concat(
                        chosen.model().free(design, chosen.settings()).stream(),
                        ChoiceRule.parameters(chosen.model().graded()).stream())
                .filter(parameter ->
                        parameter.prior() != null && !chosen.settings().has(parameter))
                .toList();
    }

    /** The same, as simulated people draw from it. */
    public ParameterSpace simulated() {
        return new ParameterSpace(
                free.stream()
                        .map(p -> p.equals(ChoiceRule.LAPSE) ? p.withPrior(SIMULATED_LAPSE) : p)
                        .toList(),
                features,
                unitGamma);
    }

    /** Whether all but the lapse rate take only a few values. */
    boolean discrete() {
        return free.stream().allMatch(p -> p.equals(ChoiceRule.LAPSE) || prior(p).shape() == Prior.Shape.DOUBLINGS);
    }

    /**
     * The values that predict new answers, from a point that was fitted to n. A fitted lapse rate is at least 2 / (n + 2),
     * by Laplace's rule of succession: at 0, one slip would outweigh every other answer.
     */
    public Values predicting(double[] point, double answers) {
        Map<String, double[]> values = new HashMap<>(at(point).byName());
        values.computeIfPresent(ChoiceRule.LAPSE.name(), (name, lapse) ->
                new double[] {Math.max(lapse[0], 2 / (answers + 2))});
        return new Values(values);
    }

    /** The number of free parameters. */
    public int dimensions() {
        return start(free.size());
    }

    /** The first dimension of the i-th parameter. */
    public int start(int i) {
        return free.stream()
                .limit(i)
                .mapToInt(p -> prior(p).dimensions(features))
                .sum();
    }

    private static Prior prior(Parameter parameter) {
        return requireNonNull(parameter.prior());
    }

    public Values at(double[] point) {
        Map<String, double[]> values = new HashMap<>();
        int from = 0;
        for (Parameter parameter : free) {
            int to = from + prior(parameter).dimensions(features);
            values.put(parameter.name(), prior(parameter).at(Arrays.copyOfRange(point, from, to)));
            from = to;
        }
        if (unitGamma) {
            values.put(ChoiceRule.GAMMA.name(), new double[] {1});
        }
        return new Values(values);
    }

    /** A point drawn from the priors. */
    public double[] draw(Draws draws) {
        return DoubleStream.generate(draws::uniform).limit(dimensions()).toArray();
    }

    public List<Coordinate> coordinates(double[] point) {
        Values values = at(point);
        List<Coordinate> all = new ArrayList<>();
        for (int i = 0; i < free.size(); i++) {
            Parameter parameter = free.get(i);
            double[] own = requireNonNull(values.byName().get(parameter.name()));
            boolean list = parameter.kind() == Parameter.Kind.LIST;
            for (int v = 0; v < own.length && start(i + 1) > start(i); v++) {
                Prior prior = prior(parameter);
                double quantile = list ? own[v] : point[start(i)];
                all.add(new Coordinate(
                        parameter.name() + (list ? v + 1 : ""),
                        parameter,
                        own[v],
                        Math.min(quantile, 1 - quantile) < AT_BOUND
                                || own[v] == prior.lowest()
                                || own[v] == prior.highest()));
            }
        }
        return all;
    }

    /** Each parameter with its prior. */
    @Override
    public String toString() {
        return free.isEmpty() ? "none" : Settings.NONE.describe(free) + (unitGamma ? ", with gamma held at 1" : "");
    }
}
