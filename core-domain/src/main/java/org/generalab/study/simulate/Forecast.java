package org.generalab.study.simulate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.inference.Confusion;
import org.generalab.inference.Evidence;
import org.generalab.inference.Information;
import org.generalab.inference.Likelihood;
import org.generalab.inference.ParameterSpace;
import org.generalab.inference.Protocol;
import org.generalab.inference.Simulation;
import org.generalab.learning.ChoiceRule;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Cohort;
import org.generalab.learning.Population;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Values;
import org.generalab.study.Lab;
import org.generalab.study.Layout;

/** What some models predict for one design, and so what an experiment could tell. */
final class Forecast {
    /** Participants simulated from each model, and experiments drawn from them. */
    static final int SIMULATED = 1000;

    static final int MOST_PARTICIPANTS = 500;

    private static final List<Integer> SIZES = List.of(1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500);

    private final List<ChosenModel> models;
    private final Protocol protocol;
    private final Design design;
    private final Seed seed;
    private final List<Cohort> cohorts = new ArrayList<>();
    private final List<Population> populations = new ArrayList<>();
    private final List<Information.Answers> answers = new ArrayList<>();

    private Forecast(List<ChosenModel> models, Protocol protocol, Seed seed) {
        this.models = models;
        this.protocol = protocol;
        this.seed = seed;
        design = protocol.design();
    }

    /** Trains so many learners of each model. Empty if a model cannot take the design, or all its learners diverge. */
    static Optional<Forecast> of(List<ChosenModel> models, Protocol protocol, int learners, Seed seed) {
        Forecast forecast = new Forecast(models, protocol, seed);
        return models.stream().allMatch(model -> forecast.add(model, learners))
                ? Optional.of(forecast)
                : Optional.empty();
    }

    private boolean add(ChosenModel model, int learners) {
        if (model.objection(design).isPresent()) {
            return false;
        }
        Cohort cohort = new Cohort(model.settings(), seed.child(model.name()), 0, learners);
        Population population = model.populate(design, protocol.training(), cohort);
        if (population.size() == 0) {
            return false;
        }
        Draws draws = seed.child("lapses").draws();
        List<Values> lapses = model.settings().has(ChoiceRule.LAPSE)
                ? List.of(Values.NONE)
                : Stream.generate(() -> new Values(Map.of(
                                ChoiceRule.LAPSE.name(),
                                requireNonNull(ChoiceRule.LAPSE.prior()).draw(draws, 1))))
                        .limit(population.size())
                        .toList();
        ChoiceRule rule = new ChoiceRule(
                cohort.part(0, population.size()).oneEach(lapses),
                model.model().graded(),
                design.categories().size());
        double[][][] probabilities = new double[design.stimuli().size()][][];
        Arrays.setAll(
                probabilities,
                s -> Arrays.stream(rule.apply(population, s, 0))
                        .map(row -> Arrays.copyOf(row, population.size()))
                        .toArray(double[][]::new));
        cohorts.add(cohort);
        populations.add(population);
        return answers.add(new Information.Answers(population.weights(), probabilities));
    }

    private List<Integer> untrained() {
        return design.untrained().stream().sorted().map(design::indexOf).toList();
    }

    /** The untrained patterns that tell most together. */
    List<Integer> best(int patterns) {
        return new Information(answers).greedy(untrained(), patterns);
    }

    /** The information in a person's whole test, of the training patterns and these, from so many simulated people a model. */
    double bits(List<Integer> chosen, int people) {
        return new Information(answers)
                .sampled(
                        Stream.concat(
                                        IntStream.range(0, design.training().size())
                                                .boxed(),
                                        chosen.stream())
                                .toList(),
                        protocol.tests(),
                        people,
                        seed.child("information"));
    }

    /** Judges a choice of test patterns that was made on other learners. */
    Proposal.Appraisal appraise(List<Integer> chosen, Lab lab) {
        Information information = new Information(answers);
        List<Proposal.Ranked> patterns = Stream.concat(
                        IntStream.range(0, chosen.size())
                                .mapToObj(i -> new Proposal.Ranked(
                                        design.stimuli().get(chosen.get(i)),
                                        information.of(List.of(chosen.get(i))),
                                        information.of(chosen.subList(0, i + 1)))),
                        untrained().stream()
                                .filter(s -> !chosen.contains(s))
                                .map(s ->
                                        new Proposal.Ranked(design.stimuli().get(s), information.of(List.of(s)), null))
                                .sorted(Comparator.comparingDouble(Proposal.Ranked::bitsAlone)
                                        .reversed()))
                .toList();
        Design narrowed =
                design.narrowedTo(chosen.stream().map(design.stimuli()::get).toList());
        List<List<List<Double>>> confusion = new Confusion(
                        lab.map("Simulating participants", models, model -> evidence(model, narrowed)))
                .ofExperiments(MOST_PARTICIPANTS, SIMULATED, seed.child("experiments"));
        Integer needed = IntStream.rangeClosed(1, MOST_PARTICIPANTS)
                .filter(size -> IntStream.range(0, models.size())
                        .allMatch(m -> confusion.get(size - 1).get(m).get(m) >= Recovery.ENOUGH))
                .boxed()
                .findFirst()
                .orElse(null);
        List<Proposal.Power> power = new ArrayList<>();
        List<Proposal.Prediction> predictions = new ArrayList<>();
        for (int m = 0; m < models.size(); m++) {
            String name = models.get(m).name();
            for (int size : SIZES) {
                power.add(new Proposal.Power(
                        name, size, confusion.get(size - 1).get(m).get(m)));
            }
            double[] weights = answers.get(m).weights();
            for (Stimulus pattern : narrowed.profiled()) {
                for (int k = 0; k < design.categories().size(); k++) {
                    double[] own = answers.get(m).probabilities()[design.indexOf(pattern)][k];
                    predictions.add(new Proposal.Prediction(
                            name,
                            pattern,
                            design.categoryOf(pattern) >= 0,
                            design.categories().get(k),
                            Sums.of(own.length, l -> weights[l] * own[l]) / Sums.of(weights)));
                }
            }
        }
        return new Proposal.Appraisal(
                Layout.of(narrowed), bits(chosen, SIMULATED), needed, patterns, predictions, power);
    }

    /** For fresh participants of one model, every model's log evidence as compare finds it. They lapse as its prior has it, or the model that best does without lapses would lose its own people. */
    private List<double[]> evidence(ChosenModel generator, Design narrowed) {
        Simulation simulation = new Simulation(
                new Simulator(generator, narrowed),
                ParameterSpace.ofPopulation(generator, narrowed),
                new Protocol(narrowed, List.of(), protocol.epochs(), protocol.tests()),
                seed.child("participants").child(generator.name()));
        Likelihood likelihood = new Likelihood(
                design,
                simulation.people(0, SIMULATED, "plan").stream()
                        .map(Simulation.Person::participant)
                        .toList());
        List<Evidence> found = IntStream.range(0, models.size())
                .mapToObj(m -> likelihood
                        .of(
                                populations.get(m),
                                cohorts.get(m),
                                models.get(m).model().graded())
                        .all())
                .toList();
        return IntStream.range(0, SIMULATED)
                .mapToObj(person -> found.stream()
                        .mapToDouble(evidence -> evidence.log(person))
                        .toArray())
                .toList();
    }
}
