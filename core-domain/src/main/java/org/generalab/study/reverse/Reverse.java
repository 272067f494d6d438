package org.generalab.study.reverse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.generalab.comparison.Course;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Design;
import org.generalab.experiment.Participant;
import org.generalab.learning.ChosenModel;
import org.generalab.network.NetworkModel;
import org.generalab.network.NetworkSetup;
import org.generalab.numeric.Seed;
import org.generalab.reversed.Replays;
import org.generalab.reversed.Reversal;
import org.generalab.reversed.Target;
import org.generalab.study.Lab;
import org.generalab.study.Layout;
import org.generalab.study.Transfer;

/** Runs reversed learning, its controls and the search for optimal initial states, for every person. */
public final class Reverse {
    public static final String USUAL_MODEL = "network:hidden=8,max-epochs=1000";

    private final Lab lab;

    public Reverse(Lab lab) {
        this.lab = lab;
    }

    public Reversals run(Dataset data, ChosenModel model, Transfer transfer, long seed) {
        if (!(model.model() instanceof NetworkModel)) {
            throw new BadInput(
                    "reverse looks for initial weights, so --model must be a network, such as " + USUAL_MODEL + ".");
        }
        model.withoutChoiceRule("reverse");
        List<Condition> conditions = transfer.conditions(data);
        List<Reversals.Group> groups = new ArrayList<>();
        for (Course course : Course.of(conditions, null, null)) {
            Condition condition = conditions.get(groups.size());
            groups.add(run(
                    condition,
                    course,
                    new NetworkSetup(condition.design(), model.settings()),
                    new Seed(seed).child(condition.name())));
        }
        if (groups.stream().allMatch(group -> group.people().isEmpty())) {
            throw new BadInput(
                    "reverse needs people with early answers to the training patterns and a generalization profile, and these data have none.");
        }
        return new Reversals(data.simulated(), model.name(), Reversal.NETWORKS * Reversal.REPLAYS_EACH, groups);
    }

    private Reversals.Group run(Condition condition, Course course, NetworkSetup setup, Seed seed) {
        Design design = condition.design();
        List<Participant> people = new ArrayList<>();
        List<Target> targets = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        for (Participant person : condition.participants()) {
            Target target = Target.of(person, condition, course);
            if (target.initial().isEmpty() || target.profile().isEmpty()) {
                skipped.add(person.id());
            } else {
                people.add(person);
                targets.add(target);
            }
        }
        List<Integer> places = IntStream.range(0, people.size()).boxed().toList();
        List<Integer> ring = seed.draws().shuffled(places); // each person's control is the next one's initial answers
        List<Reversal> reversals = lab.keep(
                "Reversing " + condition.name(),
                places,
                Reversal.class,
                i -> Reversal.of(
                        setup,
                        design,
                        targets.get(i),
                        ring.size() < 2
                                ? null
                                : targets.get(ring.get((ring.indexOf(i) + 1) % ring.size()))
                                        .initial(),
                        seed.child(people.get(i).id())));
        return new Reversals.Group(
                condition.name(),
                people.size(),
                skipped,
                Reversals.ByStart.of(reversals, Replays.Score::recovered),
                Reversals.ByStart.of(reversals, Replays.Score::learned),
                Reversals.ByStart.of(reversals, Replays.Score::agreement),
                setup.describe() + " on shuffled epochs " + setup.describeCriterion() + ".",
                setup.architecture(),
                InitialWeights.coding(design),
                Layout.of(design),
                places.stream()
                        .map(i -> person(people.get(i), condition, targets.get(i), reversals.get(i)))
                        .toList());
    }

    private static Reversals.Person person(Participant person, Condition condition, Target target, Reversal reversal) {
        int wrong = (int) target.initial().stream()
                .filter(item -> item.category() != condition.design().categoryOf(item.stimulus()))
                .count();
        return new Reversals.Person(
                person.id(),
                condition.profile(person),
                target.initial().size(),
                wrong,
                reversal.matched(),
                Reversals.ByStart.of(List.of(reversal), Replays.Score::recovered),
                Reversals.ByStart.of(List.of(reversal), Replays.Score::agreement),
                reversal.reversedWeights(),
                reversal.optimizedWeights());
    }
}
