package org.generalab.experiment;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The people of one condition, and the design that their trials reveal. */
public record Condition(String name, Design design, List<Participant> participants) {
    /** How far an epoch's pattern frequencies may be from those people saw, in total variation. */
    private static final double FREQUENCY_TOLERANCE = 0.05;

    /** Transfer patterns are the untrained ones shown to everyone who was tested. */
    static Condition of(String name, List<Participant> people) {
        Map<Stimulus, Taught> taught = new HashMap<>();
        Map<Stimulus, Integer> testedPeople = new HashMap<>();
        Set<String> labels = new HashSet<>();
        for (Participant person : people) {
            for (Trial trial : person.trials()) {
                String feedback = trial.feedback();
                if (feedback != null) {
                    taught.computeIfAbsent(trial.stimulus(), unused -> new Taught(feedback, person.id()))
                            .add(trial.stimulus(), feedback, person.id());
                    labels.add(feedback);
                }
                if (trial.response() != null) {
                    labels.add(trial.response());
                }
            }
            person.finalTest().stream()
                    .map(Trial::stimulus)
                    .distinct()
                    .forEach(s -> testedPeople.merge(s, 1, Integer::sum));
        }
        List<String> categories = labels.stream().sorted(Text.NATURAL).toList();
        List<Map.Entry<Stimulus, Taught>> items =
                taught.entrySet().stream().sorted(Map.Entry.comparingByKey()).toList();
        long tested = people.stream().filter(Participant::tested).count();
        List<Stimulus> untrained = testedPeople.keySet().stream()
                .filter(s -> !taught.containsKey(s))
                .sorted()
                .toList();
        Design design = new Design(
                categories,
                items.stream()
                        .map(item -> new Design.Item(item.getKey(), categories.indexOf(item.getValue().label)))
                        .toList(),
                epoch(items.stream().mapToDouble(item -> item.getValue().times).toArray()),
                untrained.stream()
                        .filter(s -> testedPeople.getOrDefault(s, 0) == tested)
                        .toList(),
                untrained.stream()
                        .filter(s -> testedPeople.getOrDefault(s, 0) < tested)
                        .toList());
        return new Condition(name, design, List.copyOf(people));
    }

    /** A pattern's label, who first got it, and how often it was taught. */
    private static final class Taught {
        final String label;
        final String first;
        int times;

        Taught(String label, String first) {
            this.label = label;
            this.first = first;
        }

        void add(Stimulus stimulus, String feedback, String person) {
            if (!feedback.equals(label)) {
                throw new BadInput(
                        "The pattern " + stimulus + " is taught as " + label + " to participant " + first + " and as "
                                + feedback + " to participant " + person
                                + ". Within a condition each pattern needs one category: recode counterbalanced labels, split the people into conditions, or check whether the response and feedback columns are swapped.");
            }
            times++;
        }
    }

    /** The shortest epoch that has about these frequencies. */
    private static List<Integer> epoch(double[] times) {
        if (times.length == 0) {
            return List.of();
        }
        double total = Sums.of(times);
        double median = Arrays.stream(times).sorted().toArray()[times.length / 2];
        for (int parts = 1; ; parts++) {
            double unit = median / parts;
            int[] repeats = Arrays.stream(times)
                    .mapToInt(count -> (int) Math.max(1, Math.round(count / unit)))
                    .toArray();
            double length = Arrays.stream(repeats).sum();
            double gap = Sums.of(times.length, i -> Math.abs(repeats[i] / length - times[i] / total)) / 2;
            if (gap <= FREQUENCY_TOLERANCE) {
                return IntStream.range(0, times.length)
                        .boxed()
                        .flatMap(i -> Collections.nCopies(repeats[i], i).stream())
                        .toList();
            }
        }
    }

    public Condition with(Design other) {
        return new Condition(name, other, participants);
    }

    /** A warning if a few people's short tests keep patterns that nearly everyone saw from being transfer patterns. */
    public Optional<String> narrowing() {
        List<Participant> tested = tested();
        List<Set<Stimulus>> seen = tested.stream()
                .map(person -> person.finalTest().stream().map(Trial::stimulus).collect(Collectors.toSet()))
                .toList();
        Map<Stimulus, Long> times = seen.stream()
                .flatMap(Set::stream)
                .collect(Collectors.groupingBy(pattern -> pattern, Collectors.counting()));
        List<Stimulus> lost = design.stimuli().stream()
                .skip(design.profiled().size())
                .filter(pattern -> times.getOrDefault(pattern, 0L) < tested.size()
                        && 4 * times.getOrDefault(pattern, 0L) >= 3L * tested.size())
                .toList();
        List<String> who = IntStream.range(0, tested.size())
                .filter(i -> !seen.get(i).containsAll(lost))
                .mapToObj(i -> tested.get(i).id())
                .toList();
        return lost.isEmpty()
                ? Optional.empty()
                : Optional.of("Profiles leave out " + Text.count(lost.size(), "untrained pattern")
                        + " that most people were tested on, because " + Text.some(who) + " did not see them all: "
                        + Text.some(lost)
                        + ". To keep them, name the patterns with --transfer; those people then have missing cells.");
    }

    /** Those with a test after their last teaching trial. */
    public List<Participant> tested() {
        return participants.stream().filter(Participant::tested).toList();
    }

    /** How often a person chose each category in the final test, as [index in the design's stimuli][category]. */
    public int[][] answers(Participant person) {
        int[][] counts = new int[design.stimuli().size()][design.categories().size()];
        for (Trial trial : person.finalTest()) {
            if (trial.response() != null) {
                counts[design.indexOf(trial.stimulus())][design.categories().indexOf(trial.response())]++;
            }
        }
        return counts;
    }

    /** A person's generalization profile. */
    public Profile profile(Participant person) {
        return majority(person, design.transfer());
    }

    /** How many different profiles those who were tested have. */
    public int distinctProfiles() {
        return (int) tested().stream().map(this::profile).distinct().count();
    }

    /** A person's majority answer to each of some patterns in the final test. */
    public Profile majority(Participant person, List<Stimulus> patterns) {
        return majority(answers(person), patterns);
    }

    /** The same, from counts laid out as {@link #answers} has them. */
    public Profile majority(int[][] counts, List<Stimulus> patterns) {
        return new Profile(design.categories(), patterns.size(), i -> {
            int[] chosen = counts[design.indexOf(patterns.get(i))];
            return Arrays.stream(chosen).sum() == 0
                    ? Profile.MISSING
                    : Profile.strongest(chosen.length, k -> chosen[k]);
        });
    }
}
