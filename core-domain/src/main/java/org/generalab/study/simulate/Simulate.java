package org.generalab.study.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.generalab.comparison.Course;
import org.generalab.comparison.ResponseProfile;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Text;
import org.generalab.inference.Protocol;
import org.generalab.inference.Simulation;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Seed;
import org.generalab.study.Input;
import org.generalab.study.Lab;
import org.generalab.study.Layout;
import org.generalab.study.Result;

/** Makes participants out of models. */
public final class Simulate {
    public static final long MOST_TRIALS = 50_000_000;

    /** The participants, and what they did. */
    public record Outcome(Dataset data, Summary summary) {}

    /**
     * What was simulated.
     *
     * @param protocol the trials that each participant had
     * @param parameters the values that each drew
     */
    public record Summary(
            boolean simulated,
            int participants,
            long trials,
            String protocol,
            Layout design,
            List<Source> models,
            List<Drawn> parameters)
            implements Result {}

    /** One model's participants. */
    public record Source(
            String name,
            int participants,
            String method,
            int distinctProfiles,
            List<Course.Block> curve,
            List<ResponseProfile.Cell> responseProfile) {}

    /** One participant's value of one parameter. */
    public record Drawn(String participant, String model, String parameter, double value) {}

    private final Lab lab;

    public Simulate(Lab lab) {
        this.lab = lab;
    }

    /** The models are {@code NAME[:key=value,...]}, and each gives the experiment's number of participants. */
    public Outcome run(Input input, List<String> models, Experiment experiment, long seed) {
        Protocol protocol = experiment.protocol(input);
        List<ChosenModel> chosen = lab.choose(models);
        chosen.forEach(model -> model.checkedFor(protocol.design()));
        int size = experiment.size(input);
        if ((long) size * chosen.size() * protocol.trials(0, new Seed(seed)).size() > MOST_TRIALS) {
            throw new BadInput("A simulation may have at most " + Text.count(MOST_TRIALS, "trial")
                    + ". Use fewer --participants or --epochs.");
        }
        List<Participant> everyone = new ArrayList<>();
        List<Source> sources = new ArrayList<>();
        List<Drawn> parameters = new ArrayList<>();
        for (ChosenModel model : chosen) {
            Simulation simulation = Simulation.usual(model, protocol, new Seed(seed).child(model.name()));
            String name = model.model().name();
            String tag = chosen.stream()
                                    .filter(other -> other.model().equals(model.model()))
                                    .count()
                            > 1
                    ? name + (sources.size() + 1)
                    : name;
            List<Simulation.Person> people = lab
                    .map(
                            "Simulating " + model.name(),
                            IntStream.iterate(0, first -> first < size, first -> first + Simulator.LANES)
                                    .boxed()
                                    .toList(),
                            first -> simulation.people(first, Math.min(Simulator.LANES, size - first), tag))
                    .stream()
                    .flatMap(List::stream)
                    .toList();
            people.forEach(person -> simulation
                    .space()
                    .coordinates(person.point())
                    .forEach(at ->
                            parameters.add(new Drawn(person.participant().id(), model.name(), at.name(), at.value()))));
            Condition condition = new Condition(
                    model.name(),
                    protocol.design(),
                    people.stream().map(Simulation.Person::participant).toList());
            everyone.addAll(condition.participants());
            sources.add(describe(condition, simulation.method()));
        }
        return new Outcome(
                new Dataset(everyone),
                new Summary(
                        true,
                        everyone.size(),
                        everyone.stream()
                                .mapToLong(person -> person.trials().size())
                                .sum(),
                        protocol.describe(),
                        Layout.of(protocol.design()),
                        sources,
                        parameters));
    }

    private static Source describe(Condition condition, String method) {
        Course course = Course.of(List.of(condition), null, null).get(0);
        return new Source(
                condition.name(),
                condition.participants().size(),
                method,
                condition.design().transfer().isEmpty() ? 0 : condition.distinctProfiles(),
                course.curve(condition.participants().stream().map(course::run).toList()),
                ResponseProfile.ofEveryone(condition).cells());
    }
}
