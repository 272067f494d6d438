package org.generalab.data.recipe;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/** The lines of a draft recipe. It quotes values only from the columns that it names. */
final class Guesses {
    private static final Pattern BITS = Pattern.compile("(?<![0-9])[01]{2,}(?![0-9])");
    private static final Map<String, String> PHASES = new TreeMap<>(Map.of(
            "train",
            "train.*|learn.*",
            "study",
            "study.*|observ.*",
            "test",
            "(fin|im)?test(proc|ing)?|transfer.*|generali[sz].*"));

    final List<String> questions = new ArrayList<>();

    /** Whether a column that every trial needs is still a question. */
    boolean incomplete;

    private final Sample sample;
    private final Optional<Recipe> preset;
    /** Each line with its comment, and whether a preview can do without it. */
    private final Map<String, Boolean> lines = new LinkedHashMap<>();

    private List<Line> trials;

    Guesses(Sample sample, @Nullable String tool) {
        this.sample = sample;
        preset = Optional.ofNullable(tool).map(name -> Recipe.bundled("presets/" + name));
        trials = sample.lines;
        say("A draft. Answer each \"?\", check each guess, and then import with --recipe.", "format: " + Recipe.FORMAT);
        if (tool != null) {
            say("This looks like " + tool + "; the preset holds its habits.", "preset: " + tool);
        }
        participant();
        List<String> responses =
                sample.first("(?!instr|prac).+\\.(keys|resp)", "key_press", "response|resp|key|choice", "answer");
        Map<String, String> keep = new LinkedHashMap<>();
        phase(keep);
        stimulus(responses, keep);
        List<String> feedback = sample
                .first(
                        "corr(ect)?[ _.]?(ans(wer)?|resp(onse)?|key|category)|feedback",
                        "(spreadsheet: )?answer|category|cat")
                .stream()
                .filter(name -> !responses.contains(name))
                .limit(1)
                .toList();
        boolean lists = tool != null && tool.equals("psychopy");
        column("response", "Which column holds the answer?", responses, lists ? ", item: 1" : "");
        column("feedback", "Which column holds the category that was shown?", feedback, "");
        labels(Stream.concat(responses.stream(), feedback.stream()).toList());
        List<String> times = sample.first("(?!instr|prac).+\\.rt", "rt.*|response_time|reaction.?time");
        if (!preset.flatMap(recipe -> recipe.get("rt")).isPresent() && !times.isEmpty()) {
            boolean seconds = values(times).stream()
                    .flatMap(cell -> Steps.items(cell).stream().limit(1))
                    .allMatch(time -> Text.number(time).orElse(0) < 100);
            column("rt", "", times, (lists ? ", item: 1" : "") + (seconds ? ", unit: s" : ""));
        }
        ask(
                "Did everyone see the features in the same order and polarity? Feedback cannot show this. If not, undo it in 'stimulus' and remove this line.",
                "same-feature-order: \"?\"");
        repeats();
    }

    /** The recipe; without its questions, it decodes what it can for a preview. */
    String text(boolean asking) {
        return lines.entrySet().stream()
                .filter(line -> asking || !line.getValue())
                .map(Map.Entry::getKey)
                .collect(joining());
    }

    private void say(String comment, String line) {
        lines.put((comment.isEmpty() ? "" : "# " + comment + "\n") + line + "\n", false);
    }

    private void ask(String question, String line) {
        questions.add(question);
        incomplete |= line.matches("(participant|phase|stimulus|response):.*");
        lines.put("# " + question + "\n" + line + "\n", true);
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "''").replaceAll("\\p{Cntrl}", " ") + "'";
    }

    private static String listed(Collection<String> texts) {
        return texts.size() == 1
                ? quoted(texts.iterator().next())
                : texts.stream().map(Guesses::quoted).collect(joining(", ", "[", "]"));
    }

    private Set<String> values(List<String> columns) {
        return trials.stream()
                .flatMap(line -> columns.stream().map(line::get))
                .filter(value -> !value.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private void column(String key, String question, List<String> found, String steps) {
        if (found.isEmpty()) {
            ask(question, key + ": \"?\"");
        } else {
            say("", key + ": " + (steps.isEmpty() ? listed(found) : "{from: " + listed(found) + steps + "}"));
        }
    }

    private List<String> idColumns() {
        return sample.first("participant( public id)?|subj(ect)?(_?(id|nr))?|vp", "(.+\\.)?pid").stream()
                .limit(1)
                .toList();
    }

    private void participant() {
        if (preset.flatMap(recipe -> recipe.get("participant")).isEmpty()) {
            column(
                    "participant",
                    "Which column names the participant? For the file's name, write '@file'. Avoid worker ids, which would reach the output.",
                    idColumns(),
                    "");
            if (!idColumns().isEmpty()
                    && sample.lines.stream()
                                    .filter(line -> line.get(idColumns().get(0)).isEmpty())
                                    .count()
                            > sample.lines.size() / 2) {
                say("The id stands on few rows.", "fill-down: " + listed(idColumns()));
            }
        }
    }

    private static Optional<String> phaseOf(String word) {
        return PHASES.entrySet().stream()
                .filter(phase -> word.matches("(?i)" + phase.getValue()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private void phase(Map<String, String> keep) {
        List<String> loops = sample.like(".+\\.thisN").stream()
                .filter(loop -> phaseOf(loop.replace(".thisN", "")).isPresent())
                .toList();
        Optional<String> column = Stream.concat(
                        sample
                                .like("phase|display|procedure\\[trial]|trial_type|test_part|block_?type|part|stage")
                                .stream(),
                        Stream.of("@sheet"))
                .filter(name -> values(List.of(name)).stream()
                        .anyMatch(value -> phaseOf(value).isPresent()))
                .findFirst();
        if (column.isPresent()) {
            List<String> words = values(List.of(column.get())).stream()
                    .filter(value -> phaseOf(value).isPresent())
                    .toList();
            trials = trials.stream()
                    .filter(line -> words.contains(line.get(column.get())))
                    .toList();
            keep.put(column.get(), listed(words));
            say(
                    "train has an answer and feedback, study shows the label alone, and test has no feedback.",
                    "phase: {from: " + quoted(column.get()) + ", map: {"
                            + words.stream()
                                    .map(word ->
                                            quoted(word) + ": " + phaseOf(word).orElseThrow())
                                    .collect(joining(", "))
                            + "}}");
        } else if (!loops.isEmpty()) {
            trials = trials.stream()
                    .filter(line ->
                            loops.stream().anyMatch(loop -> !line.get(loop).isEmpty()))
                    .toList();
            keep.put("stage", "{is: filled}");
            say(
                    "The loop that a row is in gives its phase.",
                    "let:\n  stage: "
                            + loops.stream()
                                    .map(loop -> "{if: {" + quoted(loop) + ": {is: filled}}, then: {text: "
                                            + phaseOf(loop.replace(".thisN", ""))
                                                    .orElseThrow() + "}}")
                                    .collect(joining(", ", "[", "]"))
                            + "\nphase: stage");
        } else {
            ask(
                    "Which column gives the phase (train, study or test)? A wide file needs 'unpivot' first.",
                    "phase: \"?\"");
        }
    }

    private void stimulus(List<String> responses, Map<String, String> keep) {
        // Of a trial's several screens, keep the kind that is answered most.
        sample.first("task|sender|screen name|screen").stream()
                .findFirst()
                .ifPresent(screen -> trials.stream()
                        .filter(line -> responses.stream()
                                        .anyMatch(column -> !line.get(column).isEmpty())
                                && !line.get(screen).isEmpty())
                        .collect(Collectors.groupingBy(line -> line.get(screen), TreeMap::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .max(Map.Entry.comparingByValue())
                        .ifPresent(kind -> {
                            keep.put(screen, quoted(kind.getKey()));
                            trials = trials.stream()
                                    .filter(line -> line.get(screen).equals(kind.getKey()))
                                    .toList();
                        }));
        List<String> numbered = sample.like("(spreadsheet: )?(d|x|f|dim|dimension|feature)_?\\d+").stream()
                .filter(name -> !values(List.of(name)).isEmpty())
                .toList();
        Optional<String> text = sample.like("stim.*|pattern|image|picture|item").stream()
                .filter(name -> values(List.of(name)).stream()
                        .anyMatch(value -> BITS.matcher(value).find()))
                .findFirst();
        if (!numbered.isEmpty()) {
            say("", "features: [" + numbered.stream().map(Guesses::quoted).collect(joining(", ")) + "]");
        } else if (text.isPresent()) {
            boolean bare = values(List.of(text.get())).stream().allMatch(Stimulus::isBitString);
            keep.put(text.get(), "{is: filled}");
            column("stimulus", "", List.of(text.get()), bare ? "" : ", match: " + quoted(BITS.pattern()));
        } else {
            ask(
                    "Which column gives the stimulus as bits? For a column per feature, write features: [a, b, c].",
                    "stimulus: \"?\"");
        }
        if (!keep.isEmpty()) {
            say(
                    "The rows that are trials. All others are counted as dropped.",
                    "keep: {"
                            + keep.entrySet().stream()
                                    .map(test -> quoted(test.getKey()) + ": " + test.getValue())
                                    .collect(joining(", "))
                            + "}");
        }
    }

    private void labels(List<String> columns) {
        Set<String> keys = values(columns).stream()
                .flatMap(cell -> Steps.items(cell).stream().limit(1))
                .map(Value::key)
                .collect(Collectors.toCollection(TreeSet::new));
        if (!keys.isEmpty() && keys.size() <= 12) {
            ask(
                    "Which category does each of " + String.join(", ", keys).replaceAll("\\p{Cntrl}", " ")
                            + " mean? If that differs between people, use 'decode' in place of 'map'.",
                    "labels: {map: {"
                            + keys.stream().map(key -> quoted(key) + ": \"?\"").collect(joining(", ")) + "}}");
        }
    }

    private void repeats() {
        boolean several = idColumns().stream()
                .anyMatch(id -> trials.stream()
                        .filter(line -> !line.get(id).isEmpty())
                        .collect(Collectors.groupingBy(
                                line -> line.get(id),
                                Collectors.mapping(line -> line.origin().path, Collectors.toSet())))
                        .values()
                        .stream()
                        .anyMatch(files -> files.size() > 1));
        String question = "parts of one session (join), or restarts (first, last or longest)";
        if (several) {
            ask("Some participants have several files. Are they " + question + "?", "repeats: \"?\"");
        } else {
            say(
                    "If a participant turns out to have several runs, import asks whether they are " + question + ".",
                    "# repeats: last");
        }
    }
}
