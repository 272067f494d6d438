package org.generalab.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Design;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Trial;
import org.generalab.numeric.Seed;
import org.jspecify.annotations.Nullable;

/**
 * People grouped by the named rule nearest their profile, with those who did not meet the learning criterion apart.
 *
 * @param individuality null with fewer than three people
 */
public record Strategies(
        List<NamedRules.Rule> rules,
        List<Person> people,
        List<Group> groups,
        @Nullable Individuality individuality) {
    public static final String NO_RULE = "no named rule";
    public static final String NO_CRITERION = "did not meet the criterion";

    /** A profile farther than this share of its patterns from every rule follows none. */
    private static final double FARTHEST = 0.25;

    private static final int MOST_POINTS = 16;

    /**
     * One person. Of equally near rules, the most accurate on the training patterns names the group.
     *
     * @param nearestRules all that are equally near; none for someone who was not tested
     */
    public record Person(
            String id,
            String group,
            List<String> nearestRules,
            @Nullable Double distance,
            Stability responses) {}

    /** A group, with its members' mean counts of responses, and its learning curve for each training pattern. */
    public record Group(
            String name, int size, double consistent, double stableWrong, double unstable, List<Curve> curves) {}

    /** Errors against the number of times that the pattern has been answered. */
    public record Curve(Stimulus stimulus, List<Course.Block> blocks) {}

    public static Strategies of(Condition condition, Course course, Seed seed) {
        List<NamedRules.Rule> rules = NamedRules.of(condition.design());
        List<long[]> ruleBits =
                rules.stream().map(rule -> Hamming.bits(rule.profile())).toList();
        List<Person> people = new ArrayList<>();
        Map<String, List<Integer>> members = new TreeMap<>();
        for (Participant participant : condition.participants()) {
            long[] bits = Hamming.bits(condition.profile(participant));
            double[] distances = participant.tested()
                    ? ruleBits.stream()
                            .mapToDouble(rule -> Hamming.differingBits(bits, rule) / 2.0)
                            .toArray()
                    : new double[0];
            double least = Arrays.stream(distances).min().orElse(Double.NaN);
            List<String> nearest = IntStream.range(0, distances.length)
                    .filter(r -> distances[r] == least)
                    .mapToObj(r -> rules.get(r).name())
                    .toList();
            String group = !course.isLearner(participant)
                    ? NO_CRITERION
                    : least <= FARTHEST * condition.design().transfer().size() ? nearest.get(0) : NO_RULE;
            members.computeIfAbsent(group, unused -> new ArrayList<>()).add(people.size());
            people.add(new Person(
                    participant.id(), group, nearest, Sums.defined(least), Stability.of(participant, course)));
        }
        List<Group> groups = members.entrySet().stream()
                .map(group -> group(
                        group.getKey(),
                        group.getValue().stream()
                                .map(i -> people.get(i).responses())
                                .toList(),
                        group.getValue().stream()
                                .map(condition.participants()::get)
                                .toList(),
                        course))
                .sorted(Comparator.comparing(
                                (Group group) -> List.of(NO_RULE, NO_CRITERION).indexOf(group.name()))
                        .thenComparing(group -> -group.size()))
                .toList();
        Set<String> used = people.stream()
                .flatMap(person -> person.nearestRules().stream())
                .collect(Collectors.toSet());
        return new Strategies(
                rules.stream().filter(rule -> used.contains(rule.name())).toList(),
                people,
                groups,
                Individuality.of(condition, seed));
    }

    private static Group group(String name, List<Stability> responses, List<Participant> members, Course course) {
        Design design = course.design();
        Map<Stimulus, List<Course.Run>> runs = new HashMap<>();
        for (Participant member : members) {
            Course.Run whole = course.run(member);
            List<Trial> trials = course.scoredTrials(member);
            Map<Stimulus, List<Integer>> places = IntStream.range(0, trials.size())
                    .boxed()
                    .collect(Collectors.groupingBy(t -> trials.get(t).stimulus()));
            for (Stimulus pattern : design.trained()) {
                runs.computeIfAbsent(pattern, unused -> new ArrayList<>())
                        .add(new Course.Run(
                                places.getOrDefault(pattern, List.of()).stream()
                                        .mapToDouble(t -> whole.errors()[t])
                                        .toArray(),
                                whole.metCriterion()));
            }
        }
        List<Curve> curves = IntStream.range(0, design.training().size())
                .mapToObj(i -> {
                    int times = Math.max(1, (int) ((long) course.horizon()
                            * Collections.frequency(design.epoch(), i)
                            / design.epoch().size()));
                    Course own = new Course(
                            design,
                            course.scored(),
                            course.criterion(),
                            course.stop(),
                            times,
                            1 + (times - 1) / MOST_POINTS);
                    return new Curve(
                            design.trained().get(i),
                            own.curve(runs.getOrDefault(design.trained().get(i), List.of())));
                })
                .toList();
        return new Group(
                name,
                members.size(),
                Sums.mean(responses, Stability::consistent),
                Sums.mean(responses, Stability::stableWrong),
                Sums.mean(responses, Stability::unstable),
                curves);
    }
}
