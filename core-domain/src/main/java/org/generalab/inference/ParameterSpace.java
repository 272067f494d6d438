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
import org.generalab.learning.Model;
import org.generalab.numeric.Draws;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Prior;
import org.generalab.parameters.Settings;
import org.generalab.parameters.Values;

/** A model's free parameters, as a unit cube in which uniform points are draws from their priors. */
public record ParameterSpace(List<Parameter> free, int features) {
    /** Simulated people lapse as people who attend do. The whole prior would make a half of their answers guesses. */
    public static final Prior SIMULATED_LAPSE = Prior.uniform(0, 0.2);

    private static final double AT_BOUND = 0.001;

    /**
     * One number of a point. A list's are named for their feature, as attention1 is.
     *
     * @param parameter the one that it belongs to
     */
    public record Coordinate(String name, Parameter parameter, double value, boolean atBound) {}

    /** What a fit estimates: the model's own and the choice rule's, less any that the user gave. */
    public static ParameterSpace of(ChosenModel chosen, Design design) {
        return new ParameterSpace(
                Stream.concat(
                                chosen.model().free(design, chosen.settings()).stream(),
                                ChoiceRule.parameters(chosen.model().graded()).stream())
                        .filter(parameter ->
                                parameter.prior() != null && !chosen.settings().has(parameter))
                        .toList(),
                design.features());
    }

    /** The same, as simulated people draw from it. */
    public ParameterSpace simulated() {
        return new ParameterSpace(
                free.stream()
                        .map(p -> p.equals(ChoiceRule.LAPSE) ? p.withPrior(SIMULATED_LAPSE) : p)
                        .toList(),
                features);
    }

    /** Less the parameters that the model has a default value for. */
    public ParameterSpace withDefaultsOf(Model model) {
        Set<String> defaulted = model.parameters().stream()
                .filter(p -> p.prior() == null)
                .map(Parameter::name)
                .collect(Collectors.toSet());
        return new ParameterSpace(
                free.stream().filter(p -> !defaulted.contains(p.name())).toList(), features);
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
                double quantile = list ? own[v] : point[start(i)];
                all.add(new Coordinate(
                        parameter.name() + (list ? v + 1 : ""),
                        parameter,
                        own[v],
                        Math.min(quantile, 1 - quantile) < AT_BOUND));
            }
        }
        return all;
    }

    /** Each parameter with its prior. */
    @Override
    public String toString() {
        return free.isEmpty() ? "none" : Settings.NONE.describe(free);
    }
}
