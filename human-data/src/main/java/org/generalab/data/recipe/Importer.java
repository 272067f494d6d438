package org.generalab.data.recipe;

import com.google.common.collect.Iterators;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.data.TrialsReader;
import org.generalab.data.recipe.Decoder.Entry;
import org.generalab.data.table.Row;
import org.generalab.data.table.Sheets;
import org.generalab.data.table.Table;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Phase;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/** Turns an export into trials. Only what the recipe names reaches the result. */
public final class Importer {
    private static final String REPEATED = "repeated run";

    /**
     * What became of every row: those read are those kept plus those dropped. A wide row counts once for each trial in it.
     *
     * @param unanswered the train and test trials kept that have no answer
     * @param dropped by reason
     * @param skippedFiles each file or sheet that was not read, and why
     */
    public record Account(
            long rowsRead,
            long trialsKept,
            long unanswered,
            Map<String, Long> dropped,
            List<Person> participants,
            Map<String, String> skippedFiles,
            List<String> warnings) {}

    /** One participant's rows. The id is empty for rows that name nobody. */
    public record Person(String id, long rowsRead, long trialsKept, Map<String, Long> dropped) {}

    /** The trials, and what became of every row. */
    public record Imported(Dataset data, Account account) {}

    private final Recipe recipe;
    private final Decoder decoder;
    private final Lines lines;
    private final Map<List<String>, Sessions> people = new LinkedHashMap<>();
    private final Map<String, Map<String, Long>> dropped = new HashMap<>();
    private final Map<String, Long> kept = new HashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    private long rowsRead;

    private Importer(Export export, Recipe recipe, @Nullable String encoding, Predicate<Path> excluded) {
        this.recipe = recipe;
        Sheets.Dialect dialect = new Sheets.Dialect(
                encoding,
                recipe.get("quotes")
                        .map(style -> style.oneOf(List.of("doubled", "backslash")))
                        .orElse("")
                        .equals("backslash"),
                recipe.get("records").map(Yaml::text).orElse(null));
        SideTables tables =
                new SideTables(name -> export.find(name, recipe.folder()), new Sheets.Dialect(encoding, false, null));
        decoder = new Decoder(recipe, tables);
        lines = new Lines(export, recipe, decoder.values, excluded.or(tables::contains), dialect);
        decoder.values.ownRows.forEach(own -> lines.forEach(line -> {
            if (!Decoder.ifAny(decoder.participant, line).isEmpty()) {
                own.see(line, decoder.participant);
            }
        }));
    }

    /** {@code excluded} files are no part of the export, such as the output of an earlier import. */
    public static Imported run(Path path, Recipe recipe, @Nullable String encoding, Predicate<Path> excluded) {
        try (Export export = new Export(path)) {
            return new Importer(export, recipe, encoding, excluded).run();
        }
    }

    /** The first trials that a recipe decodes, with no checks: participant, phase, stimulus, answer, feedback and time. */
    static List<List<String>> preview(Export export, Recipe recipe, @Nullable String encoding, int count) {
        Importer importer = new Importer(export, recipe, encoding, file -> false);
        List<List<String>> trials = new ArrayList<>();
        importer.lines.forEach(line -> {
            if (trials.size() < count && importer.decoder.dropped(line) == null) {
                Entry entry = importer.decoder.decode(line);
                trials.add(List.of(
                        importer.decoder.participant.of(line),
                        entry.phase().label(),
                        String.join(",", entry.features()),
                        entry.answer(),
                        entry.phase().teaches() ? entry.feedback() : "",
                        time(entry)));
            }
        });
        return trials;
    }

    private static String time(Entry entry) {
        return Double.isNaN(entry.rt()) ? "" : Text.plain(Math.rint(entry.rt()));
    }

    private Imported run() {
        String policy =
                recipe.get("repeats").map(word -> word.oneOf(Sessions.POLICIES)).orElse(null);
        Checks checks = new Checks(
                recipe.get("accept").stream()
                        .flatMap(names -> names.items().stream())
                        .map(name -> name.oneOf(Checks.NAMES))
                        .collect(Collectors.toSet()),
                warnings);
        lines.forEach(this::sort);
        if (people.isEmpty()) {
            throw new BadInput("No row is a trial. Dropped: " + total() + "; files not read: " + lines.skipped
                    + ". Check 'keep', 'drop' and 'files' in the recipe.");
        }
        Iterator<Row> rows = Iterators.concat(Iterators.transform(
                people.entrySet().iterator(),
                person -> rows(person.getKey().get(0), person.getKey().get(1), person.getValue(), policy, checks)));
        Dataset data = TrialsReader.read(new Table(header(), rows, (char) 0), warnings);
        checks.finish();
        List<Person> accounts = Stream.concat(kept.keySet().stream(), dropped.keySet().stream())
                .distinct()
                .sorted(Text.NATURAL)
                .map(id -> {
                    Map<String, Long> own = dropped.getOrDefault(id, Map.of());
                    return new Person(
                            id,
                            kept.getOrDefault(id, 0L)
                                    + own.values().stream().mapToLong(n -> n).sum(),
                            kept.getOrDefault(id, 0L),
                            own);
                })
                .toList();
        long trials = data.participants().stream()
                .mapToLong(person -> person.trials().size())
                .sum();
        long unanswered = data.participants().stream()
                .flatMap(person -> person.trials().stream())
                .filter(trial -> trial.phase() != Phase.STUDY && trial.response() == null && trial.rating() == null)
                .count();
        return new Imported(
                data,
                new Account(rowsRead, trials, unanswered, total(), accounts, lines.skipped, List.copyOf(warnings)));
    }

    private void sort(Line line) {
        rowsRead++;
        String reason = decoder.dropped(line);
        if (reason != null) {
            drop(Decoder.ifAny(decoder.participant, line), reason, 1);
            return;
        }
        String id = decoder.participant.of(line);
        if (id.isEmpty()) {
            throw line.fault(
                    "this trial names no participant, and unidentified people are never pooled. If the id stands on one row only, add its column to 'fill-down'; if it is in the file's name, take it from '@file'.");
        }
        people.computeIfAbsent(List.of(id, decoder.condition.of(line)), unused -> new Sessions(id))
                .add(decoder.decode(line), line, decoder);
    }

    private void drop(String id, String reason, long count) {
        if (count > 0) {
            dropped.computeIfAbsent(id, unused -> new TreeMap<>()).merge(reason, count, Long::sum);
        }
    }

    private Map<String, Long> total() {
        return dropped.values().stream()
                .flatMap(own -> own.entrySet().stream())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Long::sum, TreeMap::new));
    }

    private Row header() {
        List<String> names = new ArrayList<>(List.of(
                "participant", "condition", "phase", "trial", decoder.rated ? "rating" : "response", "feedback", "rt"));
        names.addAll(
                decoder.graded
                        ? IntStream.rangeClosed(
                                        1, recipe.require("features").items().size())
                                .mapToObj(i -> "x" + i)
                                .toList()
                        : List.of("stimulus"));
        return new Row(recipe.require("phase").file(), 1, names);
    }

    /** One person's trials in our own format, each still at its file and line, so that the usual reader's messages point there. */
    private Iterator<Row> rows(String id, String condition, Sessions sessions, @Nullable String policy, Checks checks) {
        int all = sessions.trials();
        List<Entry> trials = sessions.settle(policy, decoder.numbered, warnings);
        drop(id, REPEATED, (long) all - trials.size());
        kept.merge(id, (long) trials.size(), Long::sum);
        checks.person(id, condition, trials);
        return IntStream.range(0, trials.size())
                .mapToObj(t -> {
                    Entry trial = trials.get(t);
                    List<String> cells = new ArrayList<>(List.of(
                            id,
                            condition,
                            trial.phase().label(),
                            String.valueOf(t + 1),
                            trial.answer(),
                            trial.feedback(),
                            time(trial)));
                    cells.addAll(trial.features());
                    return new Row(trial.file(), trial.line(), cells);
                })
                .iterator();
    }
}
