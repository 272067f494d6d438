package org.generalab.study.shift;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;

/** A stimulus that the user gave as {@code VALUE} for every condition, or as {@code CONDITION=VALUE}. "none" says there is none. */
record PerCondition(Map<String, OptionalDouble> values) {
    private static final String EVERY = "";

    static PerCondition parse(String option, List<String> typed, Set<String> conditions) {
        Map<String, OptionalDouble> values = new HashMap<>();
        for (String text : typed) {
            int split = text.lastIndexOf('=');
            String condition = split < 0 ? EVERY : text.substring(0, split).strip();
            String value = text.substring(split + 1).strip();
            if (split >= 0 && !conditions.contains(condition)) {
                throw new BadInput(
                        option + " " + text + " names no condition. The conditions are " + Text.some(conditions) + ".");
            }
            if (Text.number(value).isEmpty() && !value.equalsIgnoreCase("none")) {
                throw new BadInput(option + " " + text + " must be a number, or CONDITION=number.");
            }
            if (values.put(condition, Text.number(value)) != null) {
                throw new BadInput(option + " is given twice for the same condition.");
            }
        }
        return new PerCondition(values);
    }

    /** Empty if the user said nothing; within that, empty for "none". */
    Optional<OptionalDouble> of(String condition) {
        return Optional.ofNullable(values.getOrDefault(condition, values.get(EVERY)));
    }
}
