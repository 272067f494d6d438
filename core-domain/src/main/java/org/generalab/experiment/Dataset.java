package org.generalab.experiment;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** People's trials, sorted by condition and id so that the order they were read in cannot matter. */
public record Dataset(List<Participant> participants) implements Data {
    /** The name of the condition in data that name none. */
    public static final String ONLY_CONDITION = "all";

    public Dataset {
        Comparator<Participant> order =
                Comparator.comparing(Participant::condition, Text.NATURAL).thenComparing(Participant::id, Text.NATURAL);
        participants = participants.stream().sorted(order).toList();
        if (participants.isEmpty()) {
            throw new BadInput("The data hold no participants.");
        }
        for (int i = 1; i < participants.size(); i++) {
            if (order.compare(participants.get(i - 1), participants.get(i)) == 0) {
                throw new BadInput("Participant " + participants.get(i).id() + " occurs twice in one condition.");
            }
        }
    }

    /** The participants of each condition. */
    public Map<String, List<Participant>> byCondition() {
        return participants.stream()
                .collect(Collectors.groupingBy(Participant::condition, LinkedHashMap::new, Collectors.toList()));
    }

    /** Each condition with its design, for answers that are categories. */
    public List<Condition> conditions() {
        if (hasRatings()) {
            throw new BadInput(
                    "These data hold ratings. This analysis needs category answers, in a 'response' column.");
        }
        return byCondition().entrySet().stream()
                .map(group -> Condition.of(group.getKey(), group.getValue()))
                .toList();
    }

    public boolean hasRatings() {
        return participants.stream()
                .flatMap(person -> person.trials().stream())
                .anyMatch(trial -> trial.rating() != null);
    }

    /** Whether any participant is a model's output. */
    public boolean simulated() {
        return participants.stream().anyMatch(Participant::simulated);
    }
}
