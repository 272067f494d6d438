package org.generalab.study.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.generalab.comparison.Course;
import org.generalab.comparison.Dendrogram;
import org.generalab.comparison.Linkage;
import org.generalab.comparison.Strategies;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Profile;
import org.generalab.inference.Likelihood;
import org.generalab.learning.ChosenModel;
import org.generalab.numeric.Seed;
import org.generalab.study.Absent;
import org.generalab.study.Layout;
import org.generalab.study.enumerate.Enumerate;
import org.generalab.threshold.Dichotomy;
import org.generalab.threshold.Need;

/** All the models in one condition. */
final class Contest {
    /** The search for each profile's hidden units: how many of the commonest get one, and their budget together. */
    private static final int SEARCHED_PROFILES = 256;

    private static final double SEARCH_BUDGET = 2e9;

    private final Observed observed;
    private final Seed seed;
    private final Map<Profile, Comparison.HiddenNeeded> needs = new HashMap<>();
    private final List<Contender> contenders = new ArrayList<>();
    private final List<Absent> absent = new ArrayList<>();

    /** By sample. */
    private final List<Map<Likelihood.Scope, Comparison.Baselines>> baselines = new ArrayList<>();

    Contest(Observed observed, List<ChosenModel> models, Compare.Request request) {
        this.observed = observed;
        seed = new Seed(request.seed()).child(observed.name()).child("strategies");
        for (ChosenModel chosen : models) {
            chosen.objection(observed.design())
                    .or(() -> chosen.model().learns() || observed.everyone().responses() != null
                            ? Optional.empty()
                            : Optional.of(
                                    "it does not learn trial by trial, and these data have only learning curves."))
                    .ifPresentOrElse(
                            reason -> absent.add(new Absent(chosen.name(), reason)),
                            () -> contenders.add(new Contender(observed, chosen, request)));
        }
    }

    Stream<Supplier<Runnable>> jobs() {
        Stream<Supplier<Runnable>> benchmarks = observed.samples().stream().map(sample -> () -> {
            Map<Likelihood.Scope, Comparison.Baselines> found = observed.baselines(sample);
            return () -> baselines.add(found);
        });
        return Stream.of(benchmarks, contenders.stream().flatMap(Contender::jobs), searches())
                .flatMap(part -> part);
    }

    private Stream<Supplier<Runnable>> searches() {
        if (Dichotomy.objection(observed.design()).isPresent()) {
            return Stream.of();
        }
        Map<Profile, Long> counts = observed.profiles().stream()
                .collect(Collectors.groupingBy(profile -> profile, TreeMap::new, Collectors.counting()));
        List<Profile> commonest = counts.keySet().stream()
                .sorted(Comparator.comparing(counts::get).reversed())
                .limit(SEARCHED_PROFILES)
                .toList();
        return commonest.stream().map(profile -> () -> {
            Optional<Need> need = Need.of(
                    observed.design(), profile, Enumerate.MOST_HIDDEN, SEARCH_BUDGET / Math.max(8, commonest.size()));
            return () -> need.ifPresent(
                    found -> needs.put(profile, new Comparison.HiddenNeeded(found.atLeast(), found.atMost())));
        });
    }

    /** Once the jobs are done. */
    Comparison.Group result() {
        List<Contender.Entry> entries =
                contenders.stream().map(Contender::entry).toList();
        Ranker ranker = new Ranker(observed, entries);
        Observed.Sample everyone = observed.everyone();
        Observed.Individuals people = observed.individuals();
        Comparison.Ranking ranking = ranker.rank(everyone, baselines.get(0));
        List<Comparison.Person> persons = people == null ? List.of() : persons(people, ranker);
        return new Comparison.Group(
                observed.name(),
                people == null ? null : everyone.size(),
                people == null ? null : everyone.tested().length,
                ranking.rankedBy(),
                ranking.verdict(),
                ranking.models(),
                ranking.baselines(),
                ranking.transferBaselines(),
                observed.samples().size() > 1 ? ranker.rank(observed.samples().get(1), baselines.get(1)) : null,
                absent,
                observed.notes(),
                people == null ? null : people.condition().narrowing().orElse(null),
                Layout.of(observed.design()),
                people == null ? null : learning(people.course(), persons),
                persons,
                everyone.responses() == null ? List.of() : everyone.responses().cells(),
                observed.profiles().isEmpty() ? null : Dendrogram.of(observed.profiles(), Linkage.AVERAGE),
                people == null || observed.profiles().isEmpty()
                        ? null
                        : Strategies.of(people.condition(), people.course(), seed),
                entries.stream().map(Contender.Entry::population).toList());
    }

    private Comparison.Learning learning(Course course, List<Comparison.Person> persons) {
        return new Comparison.Learning(
                course.scored(),
                course.criterion().toString(),
                (int) persons.stream().filter(Comparison.Person::learner).count(),
                course.stop() == null ? null : course.stop().toString(),
                course.block(),
                observed.everyone().curve());
    }

    private List<Comparison.Person> persons(Observed.Individuals people, Ranker ranker) {
        List<Comparison.Person> persons = new ArrayList<>();
        int place = 0;
        for (Participant person : people.condition().participants()) {
            boolean tested = person.tested();
            Profile profile =
                    tested && !people.profiles().isEmpty() ? people.profiles().get(place) : null;
            int answers = tested ? people.likelihood().trials(Likelihood.Scope.ALL, place) : 0;
            persons.add(new Comparison.Person(
                    person.id(),
                    (int) person.trials().stream()
                            .filter(trial -> trial.phase().teaches())
                            .count(),
                    answers,
                    person.finalTest().size() - answers,
                    people.course().isLearner(person),
                    tested
                            ? people.condition()
                                    .majority(person, observed.design().trained())
                            : null,
                    profile,
                    tested ? ranker.bestFor(place) : List.of(),
                    needs.get(profile)));
            place += tested ? 1 : 0;
        }
        return persons;
    }
}
