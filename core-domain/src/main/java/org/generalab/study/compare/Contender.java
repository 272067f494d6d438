package org.generalab.study.compare;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.comparison.Census;
import org.generalab.comparison.Course;
import org.generalab.comparison.Overlap;
import org.generalab.comparison.Rehearsal;
import org.generalab.comparison.ResponseProfile;
import org.generalab.experiment.Design;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Sums;
import org.generalab.inference.Evidence;
import org.generalab.inference.Likelihood;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Cohort;
import org.generalab.learning.Population;
import org.generalab.learning.Schedule;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Seed;
import org.generalab.study.Lab;
import org.generalab.study.Outcomes;

/** One model in one condition: the jobs that simulate it, and what they have added up to. */
final class Contender {
    /** Learners behind a model's learning curve, and how many people's trial orders they share. */
    private static final int CURVE_LEARNERS = 512;

    private static final int CURVE_ORDERS = 16;
    private static final int LISTED_PROFILES = 24;
    private static final int LISTED_SHARED = 16;
    final ChosenModel chosen;
    final Census census;
    final Evidence.ByScope evidence;

    private final Observed observed;
    private final Design design;
    private final Compare.Request request;
    private final Seed seed;
    private final boolean ownTrials;
    private final List<Course.Run> runs = new ArrayList<>();

    Contender(Observed observed, ChosenModel chosen, Compare.Request request) {
        this.observed = observed;
        this.chosen = chosen;
        this.request = request;
        design = observed.design();
        seed = new Seed(request.seed()).child(observed.name());
        census = new Census(design);
        evidence = new Evidence.ByScope(observed.everyone().tested().length);
        ownTrials = chosen.model().learns()
                && (request.ownTrials() || observed.everyone().responses() == null);
    }

    /** Each job returns the step that adds its result, to be run in order. */
    Stream<Supplier<Runnable>> jobs() {
        Observed.Individuals people = observed.individuals();
        if (people == null) {
            return population(request.training().schedule(design), seed, new Likelihood(design, List.of()), 0);
        }
        Stream<Supplier<Runnable>> testing = ownTrials
                ? IntStream.range(0, people.tested().size())
                        .boxed()
                        .flatMap(i -> ownPopulation(people.tested().get(i), i))
                : population(request.training().schedule(design), seed, people.likelihood(), 0);
        return Stream.concat(testing, chosen.model().learns() ? curve(people) : Stream.of());
    }

    private Stream<Supplier<Runnable>> ownPopulation(Participant person, int index) {
        Schedule own = Schedule.Sequence.of(
                person.trials().stream()
                        .filter(trial -> trial.phase().teaches())
                        .toList(),
                design);
        return population(own, seed.child(person.id()), new Likelihood(design, List.of(person)), index);
    }

    /** The likelihood is of the people numbered from {@code firstPerson}; group means have none. */
    private Stream<Supplier<Runnable>> population(Schedule schedule, Seed key, Likelihood likelihood, int firstPerson) {
        return Lab.cohorts(chosen, design, key, request.learners()).stream().map(cohort -> () -> {
            Population population = chosen.populate(design, schedule, cohort);
            Census part = Census.of(population, design);
            Evidence.ByScope found =
                    likelihood.of(population, cohort, chosen.model().graded());
            return () -> {
                census.add(part);
                evidence.add(found, firstPerson);
            };
        });
    }

    private Stream<Supplier<Runnable>> curve(Observed.Individuals people) {
        Course course = people.course();
        Seed key = seed.child("curve");
        List<Participant> orders = key.draws().shuffled(people.condition().participants()).stream()
                .filter(person -> !course.scoredTrials(person).isEmpty())
                .limit(CURVE_ORDERS)
                .toList();
        return IntStream.range(0, orders.size()).mapToObj(i -> () -> {
            int each = Math.max(1, Math.min(request.learners(), CURVE_LEARNERS) / orders.size());
            Rehearsal rehearsal =
                    Rehearsal.of(orders.get(i), course, key.child("order").child(i));
            Cohort cohort = new Cohort(chosen.settings(), key, i * each, each);
            List<Course.Run> part = rehearsal.runs(new Simulator(chosen, design), cohort, false);
            // With nobody tested, these are the only learners there are to account for.
            Census trained = people.tested().isEmpty()
                    ? Census.of(chosen.populate(design, rehearsal.sequence(), cohort), design)
                    : new Census(design);
            return () -> {
                runs.addAll(part);
                census.add(trained);
            };
        });
    }

    /** Once the jobs are done: what the model produced. */
    Entry entry() {
        List<Census.Share> shares = design.transfer().isEmpty() ? List.of() : census.profiles();
        List<Profile> profiles = shares.stream().map(Census.Share::profile).toList();
        double[] nearest = profiles.isEmpty() ? new double[0] : Overlap.nearest(observed.profiles(), profiles);
        ResponseProfile responses = ResponseProfile.ofModel(
                census, design, chosen.model().exact() ? 0 : census.effort().members());
        Observed.Individuals people = observed.individuals();
        List<Participant> tested = people == null ? List.of() : people.tested();
        Set<Profile> human = new HashSet<>(observed.profiles());
        List<Census.Share> listed = Stream.concat(
                        shares.stream().limit(LISTED_PROFILES),
                        shares.stream()
                                .skip(LISTED_PROFILES)
                                .filter(share -> human.contains(share.profile()))
                                .limit(LISTED_SHARED))
                .toList();
        Schedule schedule =
                ownTrials ? Schedule.Sequence.OWN : request.training().schedule(design);
        Comparison.ModelPopulation population = new Comparison.ModelPopulation(
                chosen.name(),
                chosen.model().method(design, schedule, chosen.settings()),
                chosen.model().exact(),
                Outcomes.of(census.effort(), design),
                shares.size(),
                listed,
                profiles.stream()
                        .filter(profile -> profile.undecided() == 0 && human.contains(profile))
                        .toList(),
                listed.isEmpty() ? null : Census.dendrogram(listed),
                responses.cells(),
                people == null ? List.of() : people.course().curve(runs),
                IntStream.range(0, tested.size())
                        .mapToObj(i -> new Comparison.PersonScore(
                                tested.get(i).id(),
                                Sums.defined(evidence.all().log(i)),
                                nearest.length == 0 ? null : nearest[i]))
                        .toList());
        return new Entry(population, responses, profiles, nearest, evidence);
    }

    /**
     * A model ready to be scored on any sample of the people.
     *
     * @param nearest each tested person's distance to the closest of {@code profiles}; empty if either side has none
     */
    record Entry(
            Comparison.ModelPopulation population,
            ResponseProfile responses,
            List<Profile> profiles,
            double[] nearest,
            Evidence.ByScope evidence) {}
}
