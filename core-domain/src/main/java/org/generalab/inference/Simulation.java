package org.generalab.inference;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Phase;
import org.generalab.experiment.Trial;
import org.generalab.learning.ChoiceRule;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Cohort;
import org.generalab.learning.Schedule;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;

/** Simulated participants of one model. Each draws its own parameters, and answers by the choice rule. */
public record Simulation(Simulator simulator, ParameterSpace space, Protocol protocol, Seed seed) {
    private static final int MOST_DRAWS = 50;

    /** A simulated participant, and the point of the space that it drew. */
    public record Person(Participant participant, double[] point) {}

    /** With the model's defaults wherever it has them. */
    public static Simulation usual(ChosenModel chosen, Protocol protocol, Seed seed) {
        return new Simulation(
                new Simulator(chosen, protocol.design()),
                ParameterSpace.ofPopulation(chosen, protocol.design()).simulated(),
                protocol,
                seed);
    }

    /** The participants numbered from {@code first}, which depend on nothing but their numbers. Their ids carry the tag. */
    public List<Person> people(int first, int count, String tag) {
        List<List<Trial>> trials = IntStream.range(first, first + count)
                .mapToObj(i -> protocol.trials(i, seed.child("orders")))
                .toList();
        List<Schedule.Sequence> sequences = trials.stream()
                .map(own -> Schedule.Sequence.of(own, protocol.design()))
                .toList();
        List<Person> people = new ArrayList<>();
        while (people.size() < count) {
            int from = people.size();
            BitSet teaching = sequences.get(from).teaching();
            int to = from + 1;
            while (to < Math.min(count, from + Simulator.LANES)
                    && trials.get(to).size() == trials.get(from).size()
                    && sequences.get(to).teaching().equals(teaching)) {
                to++;
            }
            people.addAll(
                    together(first + from, trials.subList(from, to), sequences.subList(from, to), to - from, tag));
        }
        return people;
    }

    /**
     * One of the same participants, for a job that goes on to fit them. It runs beside idle lanes: the JIT leaves a loop
     * scalar for good if it has mostly seen it short, which would make the fits half as slow again.
     */
    public Person person(int number, String tag) {
        List<Trial> trials = protocol.trials(number, seed.child("orders"));
        return together(
                        number,
                        List.of(trials),
                        List.of(Schedule.Sequence.of(trials, protocol.design())),
                        Simulator.LANES,
                        tag)
                .get(0);
    }

    /** A learner that diverges is drawn again. */
    private List<Person> together(
            int first, List<List<Trial>> trials, List<Schedule.Sequence> sequences, int lanes, String tag) {
        int n = trials.size();
        Map<Integer, Person> done = new TreeMap<>();
        Map<Trial, List<Trial>> alike = new HashMap<>();
        for (int attempt = 0; done.size() < n; attempt++) {
            if (attempt == MOST_DRAWS) {
                throw new BadInput(simulator.chosen().name()
                        + " diverges on this design, so it cannot be simulated. Lower its rate.");
            }
            Cohort members = simulator.cohort(seed.child(attempt), first, lanes);
            List<Draws> draws = IntStream.range(0, n)
                    .mapToObj(l -> members.seed(l).child("answers").draws())
                    .toList();
            List<double[]> points = draws.stream().map(space::draw).toList();
            byte[][] answers = new byte[n][trials.get(0).size()];
            boolean[] diverged = simulator.run(
                    members.oneEach(points.stream().map(space::at).toList()),
                    sequences,
                    IntStream.range(0, answers[0].length).toArray(),
                    (t, probabilities) -> {
                        for (int l = 0; l < n; l++) {
                            answers[l][t] = (byte) ChoiceRule.answer(
                                    probabilities, l, draws.get(l).uniform());
                        }
                    });
            IntStream.range(0, n)
                    .filter(l -> !diverged[l])
                    .forEach(l -> done.computeIfAbsent(
                            l,
                            unused -> new Person(
                                    new Participant(
                                            Participant.SIMULATED + "-" + tag + "-" + (first + l + 1),
                                            Dataset.ONLY_CONDITION,
                                            answered(trials.get(l), answers[l], alike)),
                                    points.get(l))));
        }
        return List.copyOf(done.values());
    }

    /** {@code alike} holds each kind of trial with each answer, so that participants can share them. */
    private List<Trial> answered(List<Trial> trials, byte[] answers, Map<Trial, List<Trial>> alike) {
        Function<Trial, List<Trial>> versions = trial -> protocol.design().categories().stream()
                .map(answer -> new Trial(
                        trial.phase(),
                        trial.stimulus(),
                        trial.phase() == Phase.STUDY ? null : answer,
                        null,
                        trial.feedback(),
                        null))
                .toList();
        return IntStream.range(0, answers.length)
                .mapToObj(t -> alike.computeIfAbsent(trials.get(t), versions).get(answers[t]))
                .toList();
    }

    /** How they were made, as sentences. */
    public String method() {
        ChosenModel chosen = simulator.chosen();
        return chosen.name() + ": " + chosen.model().method(protocol.design(), Schedule.Sequence.OWN, chosen.settings())
                + " Drawn for each participant: " + space + ".";
    }
}
