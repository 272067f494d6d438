package org.generalab.study.describe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;
import org.generalab.study.Result;
import org.generalab.study.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * Each person's generalization profile.
 *
 * @param participants those who were tested
 * @param untested those with no test after their last teaching trial
 */
public record Profiles(boolean simulated, List<Group> conditions, List<Person> participants, List<Untested> untested)
        implements Result {
    /**
     * One condition.
     *
     * @param onCommonest how many people gave the commonest profile
     * @param undecided how many have a tied or missing cell
     */
    public record Group(
            String name,
            int participants,
            int tested,
            List<Stimulus> transfer,
            int distinctProfiles,
            long onCommonest,
            long undecided,
            @Nullable String warning) {}

    /** A profile as text, and as each pattern's label, "tied" or "missing". */
    public record Person(String id, String condition, Profile answers, Map<String, String> profile) {}

    /** Somebody with no final test, and so no profile. */
    public record Untested(String id, String condition) {}

    public static Profiles of(Dataset data, Transfer transfer) {
        List<Group> groups = new ArrayList<>();
        List<Person> people = new ArrayList<>();
        List<Untested> untested = new ArrayList<>();
        for (Condition condition : transfer.conditions(data)) {
            List<Stimulus> patterns = condition.design().transfer();
            List<String> names = patterns.stream().map(Stimulus::toString).toList();
            Map<Profile, Long> counts = new HashMap<>();
            long undecided = 0;
            for (Participant person : condition.participants()) {
                if (!person.tested()) {
                    untested.add(new Untested(person.id(), condition.name()));
                } else if (!patterns.isEmpty()) {
                    Profile profile = condition.profile(person);
                    Map<String, String> cells = new LinkedHashMap<>();
                    IntStream.range(0, names.size()).forEach(i -> cells.put(names.get(i), profile.label(i)));
                    people.add(new Person(person.id(), condition.name(), profile, cells));
                    counts.merge(profile, 1L, Long::sum);
                    undecided += profile.undecided() > 0 ? 1 : 0;
                }
            }
            groups.add(new Group(
                    condition.name(),
                    condition.participants().size(),
                    condition.tested().size(),
                    patterns,
                    counts.size(),
                    counts.values().stream().max(Long::compare).orElse(0L),
                    undecided,
                    condition.narrowing().orElse(null)));
        }
        if (people.isEmpty()) {
            throw new BadInput(
                    "These data have no profiles: no untrained pattern was shown to everyone in a test after their last teaching trial. compare can still compare learning curves. "
                            + groups.stream()
                                    .map(Group::warning)
                                    .filter(Objects::nonNull)
                                    .findFirst()
                                    .orElse(""));
        }
        return new Profiles(data.simulated(), groups, people, untested);
    }
}
