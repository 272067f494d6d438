package org.generalab.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.comparison.Census;
import org.generalab.experiment.Design;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Text;
import org.generalab.inference.ParameterSpace;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Cohort;
import org.generalab.learning.Model;
import org.generalab.learning.Order;
import org.generalab.learning.Population;
import org.generalab.learning.Schedule;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Settings;
import org.junit.jupiter.api.Test;

/** What every model must do. A JUnit test class implements this, and inherits the tests. */
public interface ModelContract {
    Model model();

    /** A design that it can take and learn. */
    default Design design() {
        return Fixtures.design("1110 1010 1011 1101 0111", "1100 0110 0001 1000", "");
    }

    /** A value of a parameter that should not act as its default does. */
    default String another(Parameter parameter) {
        return switch (parameter.kind()) {
            case CHOICE -> parameter.choices().get(1);
            case WHOLE -> "3";
            case NUMBER -> Text.plain(Math.min(parameter.highest(), parameter.lowest() + 0.3));
            case LIST ->
                IntStream.rangeClosed(1, design().features())
                        .mapToObj(i -> Text.plain(1.0 / (i + 1)))
                        .collect(Collectors.joining("/"));
        };
    }

    private ChosenModel chosen(String settings) {
        return ChosenModel.parse(model().name() + settings, List.of(model()));
    }

    private static Population populate(ChosenModel chosen, Design design, int first, int size) {
        return chosen.checkedFor(design)
                .populate(
                        design,
                        new Schedule.ToCriterion(Order.SHUFFLED),
                        new Cohort(chosen.settings(), new Seed(1), first, size));
    }

    /** Each lane's probability of the first category, as [step][lane]. */
    private static double[][] answers(Simulator simulator, Cohort cohort, List<Schedule.Step> steps) {
        double[][] answers = new double[steps.size()][];
        simulator.run(
                cohort,
                List.of(new Schedule.Sequence(steps)),
                IntStream.range(0, steps.size()).toArray(),
                (t, probabilities) -> answers[t] = Arrays.copyOf(probabilities[0], cohort.size()));
        return answers;
    }

    private List<Schedule.Step> epochs(int count) {
        return Collections.nCopies(count, design().epoch()).stream()
                .flatMap(List::stream)
                .map(item -> new Schedule.Step(item, true))
                .toList();
    }

    @Test
    default void isFoundByServiceLoaderAndDescribesItself() {
        assertThat(ServiceLoader.load(Model.class).stream().<Class<?>>map(ServiceLoader.Provider::type))
                .contains(model().getClass());
        assertThat(model().name()).matches("[a-z][a-z0-9-]*");
        assertThat(model().summary()).isNotBlank();
        assertThat(ChosenModel.parameters(model())).extracting(Parameter::name).doesNotHaveDuplicates();
        assertThat(model().method(design(), new Schedule.ToCriterion(Order.SHUFFLED), Settings.NONE))
                .endsWith(".");
    }

    @Test
    default void learnsTheDesignAndAnswersEveryStimulus() {
        Population population = populate(chosen(""), design(), 0, 20);
        assertThat(population.size()).isPositive();
        assertThat(Arrays.stream(population.strengths()).flatMap(Arrays::stream).flatMapToDouble(Arrays::stream))
                .hasSize(design().stimuli().size() * design().categories().size() * population.size())
                .allMatch(strength -> strength >= 0 && strength <= 1);
        assertThat(Census.of(population, design()).meanSquaredError()).isLessThan(0.25);
    }

    @Test
    default void takesThreeCategoriesOfGradedPatternsOrSaysWhyNot() {
        Design graded = Design.of(
                List.of("A", "B", "C"),
                IntStream.range(0, 6)
                        .mapToObj(i -> new Design.Item(Stimulus.graded(i, i * i % 5), i / 2))
                        .toList(),
                List.of(Stimulus.graded(2.5, 7)));
        chosen("")
                .objection(graded)
                .ifPresentOrElse(
                        reason -> assertThat(reason).endsWith("."),
                        () -> assertThat(populate(chosen(""), graded, 0, 5).strengths()[6])
                                .hasNumberOfRows(3));
    }

    @Test
    default void aLearnerDoesNotDependOnItsCohort() {
        Population all = populate(chosen(""), design(), 0, 20);
        Population last = populate(chosen(""), design(), 19, 1);
        assertThat(Arrays.stream(last.strengths()).map(stimulus -> stimulus[0][last.size() - 1]))
                .isEqualTo(Arrays.stream(all.strengths())
                        .map(stimulus -> stimulus[0][all.size() - 1])
                        .toList());
        Simulator simulator = new Simulator(chosen(""), design());
        assertThat(Arrays.stream(answers(simulator, simulator.cohort(new Seed(1), 19, 1), epochs(3)))
                        .map(lanes -> lanes[0]))
                .isEqualTo(Arrays.stream(answers(simulator, simulator.cohort(new Seed(1), 0, 20), epochs(3)))
                        .map(lanes -> lanes[19])
                        .toList());
    }

    @Test
    default void answersOutrightUnlessItIsGraded() {
        Simulator simulator = new Simulator(chosen(""), design());
        List<Double> outright = List.of(0.0, 1.0 / design().categories().size(), 1.0);
        assertThat(Arrays.stream(answers(simulator, simulator.cohort(new Seed(1), 0, 20), epochs(2)))
                        .flatMapToDouble(Arrays::stream))
                .allMatch(p -> model().graded() || outright.stream().anyMatch(level -> Math.abs(p - level) < 1e-9));
    }

    @Test
    default void testTrialsTeachNothing() {
        Simulator simulator = new Simulator(chosen(""), design());
        Cohort cohort = simulator.cohort(new Seed(1), 0, 5);
        int last = design().stimuli().size() - 1;
        double[][] plain = answers(simulator, cohort, epochs(3));
        double[][] tested = answers(
                simulator,
                cohort,
                epochs(3).stream()
                        .flatMap(step -> Stream.of(step, new Schedule.Step(0, false), new Schedule.Step(last, false)))
                        .toList());
        assertThat(IntStream.range(0, plain.length).mapToObj(t -> tested[3 * t]))
                .containsExactly(plain);
    }

    /** Two sequences at once are run trial by trial, with nothing skipped. */
    @Test
    default void skippingRepeatsChangesNothing() {
        Simulator simulator = new Simulator(chosen(""), design());
        Cohort cohort = simulator.cohort(new Seed(1), 0, 6);
        int stimuli = design().stimuli().size();
        Schedule.Sequence sequence =
                new Schedule.Sequence(epochs(3)).thenTesting(stimuli).thenTesting(stimuli);
        double[][] full = new double[sequence.steps().size()][];
        simulator.run(
                cohort,
                List.of(sequence, sequence),
                IntStream.range(0, full.length).toArray(),
                (t, probabilities) -> full[t] = Arrays.copyOf(probabilities[0], 6));
        assertThat(answers(simulator, cohort, sequence.steps())).isDeepEqualTo(full);
    }

    @Test
    default void knowsNothingBeforeItIsTaught() {
        Simulator simulator = new Simulator(chosen(""), design());
        assertThat(Sums.mean(answers(
                        simulator,
                        simulator.cohort(new Seed(1), 0, 400),
                        epochs(1).subList(0, 1))[0]))
                .isCloseTo(1.0 / design().categories().size(), within(0.08));
    }

    @Test
    default void everyParameterMatters() {
        Population usual = populate(chosen(""), design(), 0, 20);
        assertThat(model().parameters())
                .allSatisfy(parameter -> assertThat(Arrays.deepEquals(
                                populate(chosen(":" + parameter.name() + "=" + another(parameter)), design(), 0, 20)
                                        .strengths(),
                                usual.strengths()))
                        .as(parameter.name())
                        .isFalse());
    }

    /** Otherwise a fit would pay for a parameter that it cannot move. */
    @Test
    default void everyFreeParameterFollowsTheFit() {
        Simulator simulator = new Simulator(chosen(""), design());
        ParameterSpace space = ParameterSpace.of(chosen(""), design());
        List<Schedule.Step> steps = new Schedule.Sequence(epochs(4))
                .thenTesting(design().stimuli().size())
                .steps();
        Function<double[], double[][]> at = point ->
                answers(simulator, simulator.cohort(new Seed(1), 0, 20).trying(List.of(space.at(point))), steps);
        double[] middle =
                DoubleStream.generate(() -> 0.5).limit(space.dimensions()).toArray();
        for (int d = 0; d < middle.length; d++) {
            double[] moved = middle.clone();
            moved[d] = 0.1;
            assertThat(Arrays.deepEquals(at.apply(moved), at.apply(middle)))
                    .as("dimension %d of %s", d, space)
                    .isFalse();
        }
    }
}
