package org.generalab.data.recipe;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.generalab.data.recipe.Decoder.Entry;
import org.generalab.data.table.Row;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Phase;
import org.generalab.experiment.Text;

/** What goes wrong in real exports. A fault stops the import, unless the recipe accepts it by name. */
final class Checks {
    static final List<String> NAMES =
            List.of("varying-feedback", "differing-feedback", "padding", "no-answers", "test-first");

    /** So many trials in a row are no accident. */
    private static final int RUN = 16;

    private final Set<String> accepted;
    private final Collection<String> warnings;
    private final Set<String> reported = new HashSet<>();
    /** By condition and pattern: the first trial that taught it, and to whom. */
    private final Map<List<Object>, Map.Entry<String, Entry>> taught = new HashMap<>();

    private final List<String> endInTraining = new ArrayList<>();
    private long keyed;
    private long contradicted;

    Checks(Set<String> accepted, Collection<String> warnings) {
        this.accepted = accepted;
        this.warnings = warnings;
    }

    private void fault(String name, Entry at, String problem) {
        BadInput fault = new Row(at.file(), at.line(), List.of()).fault(problem);
        if (!accepted.contains(name)) {
            throw new BadInput(
                    fault.getMessage() + " If it is right as it stands, add 'accept: [" + name + "]' to the recipe.");
        }
        if (reported.add(name)) {
            warnings.add("Accepted: " + fault.getMessage());
        }
    }

    /** A pattern, whether or not it kept its leading zeros. */
    private static Object pattern(Entry trial) {
        return trial.features().size() == 1
                ? CharMatcher.is('0').trimLeadingFrom(trial.features().get(0))
                : trial.features();
    }

    private static boolean differ(String a, String b) {
        return !a.equals(b) && !Value.key(a).equals(Value.key(b));
    }

    void person(String id, String condition, List<Entry> trials) {
        Map<Object, Entry> own = new LinkedHashMap<>();
        List<Entry> teaching = trials.stream()
                .filter(trial -> trial.phase().teaches() && !trial.feedback().isEmpty())
                .toList();
        teaching.forEach(trial -> own.putIfAbsent(pattern(trial), trial));
        Function<Entry, Entry> first = trial -> requireNonNull(own.get(pattern(trial)));
        teaching.stream()
                .filter(trial -> differ(trial.feedback(), first.apply(trial).feedback()))
                .findFirst()
                .ifPresent(trial -> fault(
                        "varying-feedback",
                        trial,
                        "participant " + id + " is taught " + String.join(",", trial.features()) + " as "
                                + trial.feedback() + " here, but as "
                                + first.apply(trial).feedback() + " on line "
                                + first.apply(trial).line() + "."
                                + (teaching.stream()
                                                .allMatch(one -> !one.answer().isEmpty()
                                                        && !differ(
                                                                one.answer(),
                                                                first.apply(one).answer()))
                                        ? " Their response to a pattern never varies, so the response and feedback columns look swapped."
                                        : "")));
        own.forEach((pattern, trial) -> {
            Map.Entry<String, Entry> other =
                    taught.computeIfAbsent(List.of(Value.key(condition), pattern), unused -> Map.entry(id, trial));
            if (differ(other.getValue().feedback(), trial.feedback())) {
                fault(
                        "differing-feedback",
                        trial,
                        "participant " + id + " is taught " + String.join(",", trial.features()) + " as "
                                + trial.feedback() + ", but participant " + other.getKey() + " as "
                                + other.getValue().feedback()
                                + ". Undo counterbalanced keys or features, or put the two in different conditions.");
            }
        });
        for (Entry trial : trials) {
            if (!trial.phase().teaches() && !trial.feedback().isEmpty() && own.containsKey(pattern(trial))) {
                keyed++;
                contradicted += differ(trial.feedback(), first.apply(trial).feedback()) ? 1 : 0;
            }
        }
        if (trials.get(trials.size() - 1).phase().teaches()
                && trials.stream().anyMatch(trial -> !trial.phase().teaches())) {
            if (trials.stream()
                    .dropWhile(trial -> !trial.phase().teaches())
                    .allMatch(trial -> trial.phase().teaches())) {
                fault(
                        "test-first",
                        trials.get(0),
                        "all the test trials of participant " + id
                                + " come before their training, so they would have no profile. Put files in order with 'files', or trials with 'order'.");
            }
            endInTraining.add(id);
        }
        answers(
                id,
                trials.stream().filter(trial -> trial.phase() == Phase.TRAIN).toList());
        answers(id, trials.stream().filter(trial -> trial.phase() == Phase.TEST).toList());
    }

    private void answers(String id, List<Entry> phase) {
        if (phase.size() >= RUN / 2
                && phase.stream().allMatch(trial -> trial.answer().isEmpty())) {
            fault(
                    "no-answers",
                    phase.get(0),
                    "participant " + id + " has no answer on any of " + phase.size() + " "
                            + phase.get(0).phase().label() + " trials. The response may be in another column.");
        }
        for (Predicate<Entry> real :
                List.<Predicate<Entry>>of(trial -> !trial.answer().isEmpty(), trial -> !Double.isNaN(trial.rt()))) {
            int end = phase.size();
            while (end > 0 && !real.test(phase.get(end - 1))) {
                end--;
            }
            if (end > 0 && phase.size() - end >= RUN) {
                fault(
                        "padding",
                        phase.get(end),
                        "the last " + (phase.size() - end) + " "
                                + phase.get(0).phase().label() + " trials of participant " + id
                                + " have no answer or no time, so they look like padding that never happened. Drop them with a rule.");
            }
        }
    }

    /** Once everyone has been seen. */
    void finish() {
        if (!endInTraining.isEmpty()) {
            warnings.add("No test follows the last teaching trial of " + Text.some(endInTraining)
                    + ", although they have test trials. They will have no profile; check the order of their trials.");
        }
        if (contradicted > 0) {
            warnings.add(
                    "At test, the file's answer key contradicts training on " + Text.fixed((double) contradicted, 0)
                            + " of " + Text.count(keyed, "trial")
                            + " with trained patterns. Test trials keep no feedback, so the key was not used; do not trust the file's own accuracy column.");
        }
    }
}
