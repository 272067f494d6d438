package org.generalab.gradient;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Text;
import org.generalab.experiment.Trial;
import org.jspecify.annotations.Nullable;

/** What one condition's training trials tell about S+ and S-. Where they cannot tell, the user is asked. */
public final class Contingency {
    private static final Set<String> POSITIVE =
            Set.of("+", "s+", "cs+", "plus", "target", "yes", "true", "go", "reinforced", "reward", "shock", "present");
    private static final Set<String> NEGATIVE =
            Set.of("-", "s-", "cs-", "minus", "nontarget", "no", "false", "nogo", "none", "nothing", "absent");

    private final String condition;
    private final boolean ratings;
    /** The stimuli taught under each label. */
    private final SortedMap<String, NavigableSet<Double>> taught = new TreeMap<>();
    /** Those in the last quarter of somebody's training, which pretraining's are not. */
    private final Set<Double> late = new HashSet<>();

    private final NavigableSet<String> responses = new TreeSet<>();

    public Contingency(String condition, List<Participant> people, boolean ratings) {
        this.condition = condition;
        this.ratings = ratings;
        for (Participant person : people) {
            List<Trial> teaching = person.trials().stream()
                    .filter(trial -> trial.phase().teaches())
                    .toList();
            for (int t = 0; t < teaching.size(); t++) {
                double stimulus = teaching.get(t).stimulus().feature(0);
                taught.computeIfAbsent(requireNonNull(teaching.get(t).feedback()), unused -> new TreeSet<>())
                        .add(stimulus);
                if (t >= teaching.size() - Math.max(8, teaching.size() / 4)) {
                    late.add(stimulus);
                }
            }
            person.trials().stream()
                    .map(Trial::response)
                    .filter(Objects::nonNull)
                    .forEach(responses::add);
        }
    }

    /** Whether two-choice answers come from a discrimination, with one stimulus on one side, and not from a broader categorization. */
    public boolean isDiscrimination() {
        return responses.size() <= 2
                && taught.size() <= 2
                && (taught.isEmpty() || taught.values().stream().anyMatch(stimuli -> stimuli.size() == 1));
    }

    /** Which of some labels names the positive outcome. As categories, 1 and 0 are arbitrary; as outcomes to be rated, they are not. */
    private Optional<String> positive(Collection<String> labels) {
        List<String> named = labels.stream()
                .filter(label -> POSITIVE.contains(plain(label))
                        || (ratings && label.equals("1") && labels.stream().allMatch(Set.of("0", "1")::contains)))
                .toList();
        List<String> left = labels.stream()
                .filter(label -> !NEGATIVE.contains(plain(label)) && !(ratings && label.equals("0")))
                .toList();
        return named.size() == 1
                ? Optional.of(named.get(0))
                : left.size() == 1 ? Optional.of(left.get(0)) : Optional.empty();
    }

    private static String plain(String label) {
        return label.toLowerCase(Locale.ROOT).replace('−', '-').replaceAll("(?<=\\w)[ _-](?=\\w)", "");
    }

    public double sPlus() {
        List<String> lone = taught.keySet().stream()
                .filter(label -> stimuli(label).size() == 1)
                .toList();
        return positive(taught.keySet())
                .filter(lone::contains)
                .or(() -> taught.size() == 2
                                && lone.size() == 1
                                && positive(taught.keySet()).isEmpty()
                        ? Optional.of(lone.get(0))
                        : Optional.empty())
                .map(label -> stimuli(label).first())
                .orElseThrow(() -> ask("which stimulus is S+", "--s-plus VALUE"));
    }

    /** Null if nothing but S+ was trained, or nothing at all. */
    public @Nullable Double sMinus(double sPlus) {
        NavigableSet<Double> others = taught.values().stream()
                .flatMap(Set::stream)
                .filter(stimulus -> stimulus != sPlus)
                .collect(Collectors.toCollection(TreeSet::new));
        if (others.size() > 1) {
            others.retainAll(late);
            if (others.size() != 1) {
                throw ask("which stimulus is S-", "--s-minus VALUE (or none)");
            }
        }
        return others.isEmpty() ? null : others.first();
    }

    /** Refuses an S+ that the training trials contradict. */
    public void check(double sPlus) {
        if (!taught.isEmpty() && taught.values().stream().noneMatch(stimuli -> stimuli.contains(sPlus))) {
            throw new BadInput("--s-plus " + Text.plain(sPlus) + " was never trained in condition '" + condition + "': "
                    + summary() + ".");
        }
    }

    /** The answer that means "this is S+". */
    public String response(double sPlus, @Nullable String given) {
        if (given != null) {
            return Stream.concat(responses.stream(), taught.keySet().stream())
                    .filter(given::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(
                            () -> new BadInput("--s-plus-response " + given + " is none of the answers in condition '"
                                    + condition + "': " + Text.some(responses) + "."));
        }
        List<String> labels = taught.keySet().stream()
                .filter(label -> stimuli(label).contains(sPlus))
                .toList();
        return (taught.isEmpty()
                        ? positive(responses)
                        : labels.size() == 1 ? Optional.of(labels.get(0)) : Optional.<String>empty())
                .orElseThrow(() -> new BadInput("The file does not tell which answer in condition '" + condition
                        + "' means S+: " + Text.some(responses) + ". Say so with --s-plus-response LABEL."));
    }

    private NavigableSet<Double> stimuli(String label) {
        return requireNonNull(taught.get(label));
    }

    private BadInput ask(String what, String option) {
        return new BadInput("The file does not tell " + what + " in condition '" + condition + "': " + summary()
                + ". Say so with " + option + ", which also takes CONDITION=VALUE.");
    }

    private String summary() {
        return taught.isEmpty()
                ? "it has no training trials"
                : taught.entrySet().stream()
                        .map(label -> label.getKey() + " is taught at "
                                + Text.some(label.getValue().stream()
                                        .map(Text::plain)
                                        .toList()))
                        .collect(joining(", and "));
    }
}
