package org.generalab.study.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.generalab.comparison.Course;
import org.generalab.comparison.Overlap;
import org.generalab.comparison.ResponseProfile;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Design;
import org.generalab.experiment.GroupMeans;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Sums;
import org.generalab.inference.Likelihood;
import org.generalab.numeric.Seed;
import org.jspecify.annotations.Nullable;

/**
 * The human side of one condition.
 *
 * @param samples everyone, and then the learners alone if they are some but not all
 * @param individuals null for group means
 */
record Observed(
        String name,
        Design design,
        List<Sample> samples,
        @Nullable Individuals individuals) {
    /**
     * Some of the people.
     *
     * @param tested their places among the condition's tested people
     */
    record Sample(int size, int[] tested, @Nullable ResponseProfile responses, List<Course.Block> curve) {}

    /** The people one by one. {@code profiles} and the likelihood follow the order of {@code tested}. */
    record Individuals(
            Condition condition,
            Course course,
            List<Participant> tested,
            List<Profile> profiles,
            Likelihood likelihood) {}

    static Observed of(GroupMeans.Group group, Design design) {
        return new Observed(
                group.name(),
                design,
                List.of(new Sample(0, new int[0], ResponseProfile.ofMeans(group, design), List.of())),
                null);
    }

    static Observed of(Condition condition, Course course, Seed seed) {
        Design design = condition.design();
        List<Participant> tested = condition.tested();
        List<Profile> profiles = design.transfer().isEmpty()
                ? List.of()
                : tested.stream().map(condition::profile).toList();
        Individuals individuals = new Individuals(condition, course, tested, profiles, new Likelihood(design, tested));
        Seed bootstrap = seed.child(condition.name()).child("bootstrap");
        List<Sample> samples = new ArrayList<>(List.of(sample(individuals, person -> true, bootstrap)));
        long learners =
                condition.participants().stream().filter(course::isLearner).count();
        if (learners > 0 && learners < condition.participants().size()) {
            samples.add(sample(individuals, course::isLearner, bootstrap));
        }
        return new Observed(condition.name(), design, samples, individuals);
    }

    private static Sample sample(Individuals all, Predicate<Participant> included, Seed bootstrap) {
        List<Participant> people =
                all.condition().participants().stream().filter(included).toList();
        int[] tested = IntStream.range(0, all.tested().size())
                .filter(i -> included.test(all.tested().get(i)))
                .toArray();
        ResponseProfile responses = tested.length == 0
                ? null
                : ResponseProfile.ofPeople(
                        all.condition(),
                        Arrays.stream(tested).mapToObj(all.tested()::get).toList(),
                        bootstrap);
        return new Sample(
                people.size(),
                tested,
                responses,
                all.course().curve(people.stream().map(all.course()::run).toList()));
    }

    Sample everyone() {
        return samples.get(0);
    }

    /** The tested people's generalization profiles; none for group means or with no transfer patterns. */
    List<Profile> profiles() {
        return individuals == null ? List.of() : individuals.profiles();
    }

    /** What these data cannot support. */
    List<String> notes() {
        if (individuals == null) {
            return List.of(
                    "These are group means. Profiles, log evidence and learning curves need each person's answers, so only the response profiles are compared.");
        }
        if (individuals.tested().isEmpty()) {
            return List.of(
                    "There are no generalization profiles, because nobody was tested after training. Only the learning curves are compared.");
        }
        if (design.transfer().isEmpty()) {
            return List.of(
                    "There are no generalization profiles, because there are no transfer patterns: untrained ones that everyone was tested on.");
        }
        if (design.transfer().size() > Overlap.MOST_INFORMATIVE_PATTERNS) {
            return List.of("With " + design.transfer().size()
                    + " transfer patterns, almost any two profiles differ, so shared profiles and g-distance are uninformative. Read the nearest-profile distance, or narrow the profiles to "
                    + Overlap.MOST_INFORMATIVE_PATTERNS + " or fewer patterns with --transfer.");
        }
        return List.of();
    }

    /** A sample's baselines, for the scopes in which anybody answered. */
    Map<Likelihood.Scope, Comparison.Baselines> baselines(Sample sample) {
        Individuals all = individuals;
        if (all == null) {
            return Map.of();
        }
        List<Participant> people =
                Arrays.stream(sample.tested()).mapToObj(all.tested()::get).toList();
        Likelihood likelihood =
                people.size() == all.tested().size() ? all.likelihood() : new Likelihood(design, people);
        double[] others = people.size() < 2
                ? null
                : likelihood.fromOthers(i -> all.condition().majority(people.get(i), design.stimuli()), design);
        Map<Likelihood.Scope, Comparison.Baselines> baselines = new EnumMap<>(Likelihood.Scope.class);
        for (Likelihood.Scope scope : Likelihood.Scope.values()) {
            long trials = IntStream.range(0, people.size())
                    .mapToLong(i -> likelihood.trials(scope, i))
                    .sum();
            if (trials > 0) {
                baselines.put(
                        scope,
                        new Comparison.Baselines(
                                trials,
                                Sums.of(people.size(), i -> likelihood.guessing(scope, i)),
                                others == null ? null : others[scope.ordinal()]));
            }
        }
        return baselines;
    }
}
