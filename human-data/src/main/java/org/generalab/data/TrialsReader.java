package org.generalab.data;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.generalab.data.table.Row;
import org.generalab.data.table.Table;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Phase;
import org.generalab.experiment.Text;
import org.generalab.experiment.Trial;
import org.jspecify.annotations.Nullable;

/** Reads the trials format: one row a trial, in any order. */
public final class TrialsReader {
    private static final String COLUMNS =
            "A trials file has participant, phase, trial, stimulus (or x1, x2, ...), response (or rating) and feedback.";

    private final Table table;
    private final int participant;
    private final int phase;
    private final int trial;
    private final int response;
    private final int rating;
    private final int feedback;
    private final int rt;
    private final Labels labels = new Labels();

    /** A trial whose labels and stimulus are not settled yet. */
    private record Draft(
            int number,
            long line,
            Phase phase,
            Patterns.Spelling pattern,
            Labels.@Nullable Label response,
            @Nullable Double rating,
            Labels.@Nullable Label feedback,
            @Nullable Integer rt) {}

    private TrialsReader(Table table) {
        this.table = table;
        participant = table.require("participant", COLUMNS);
        phase = table.require("phase", COLUMNS);
        trial = table.require("trial", COLUMNS);
        rating = table.has("response") ? -1 : table.column("rating");
        response = rating >= 0 ? -1 : table.require("response", COLUMNS);
        feedback = table.column("feedback");
        rt = table.column("rt");
    }

    public static Dataset read(Table table, Collection<String> notes) {
        TrialsReader reader = new TrialsReader(table);
        Conditions<Group> groups = new Conditions<>(table, () -> reader.new Group());
        table.forEach(row -> groups.of(row).add(row));
        List<Participant> people = new ArrayList<>();
        groups.byName().forEach((name, group) -> people.addAll(group.participants(name, notes)));
        return new Dataset(people);
    }

    /** No analysis rests on times, so one that is no number is simply unknown. */
    private @Nullable Integer milliseconds(Row row) {
        OptionalDouble time = Text.number(row.cell(rt).replace(',', '.'));
        return time.isPresent() ? (int) Math.rint(time.getAsDouble()) : null;
    }

    private Phase phase(Row row) {
        return Phase.named(row.cell(phase))
                .orElseThrow(
                        () -> row.fault("the phase must be train, study or test, but is '" + row.cell(phase) + "'."));
    }

    /** The rows of one condition. */
    private final class Group {
        private final Patterns patterns = new Patterns(table);
        private final Map<String, List<Draft>> people = new LinkedHashMap<>();
        private final Set<Labels.Label> taught = new LinkedHashSet<>();
        private final Map<Labels.Label, Row> answered = new LinkedHashMap<>();

        void add(Row row) {
            if (row.cell(participant).isEmpty()) {
                throw row.fault("the participant is empty.");
            }
            Phase kind = phase(row);
            if (row.cells().size() <= Math.max(response, rating) && kind != Phase.STUDY) {
                throw row.fault(
                        "this row ends before its answer, so the file may be cut short. For no answer, leave an empty cell.");
            }
            Labels.Label shown = kind.teaches() ? shown(row) : null;
            Labels.Label chosen =
                    kind == Phase.STUDY || row.cell(response).isEmpty() ? null : labels.read(row, row.cell(response));
            if (chosen != null) {
                answered.putIfAbsent(chosen, row);
            }
            Double rated = kind == Phase.STUDY || Table.isMissing(row.cell(rating)) ? null : table.number(row, rating);
            people.computeIfAbsent(row.cell(participant), unused -> new ArrayList<>())
                    .add(new Draft(
                            table.whole(row, trial, 0),
                            row.line(),
                            kind,
                            patterns.read(row),
                            chosen,
                            rated,
                            shown,
                            milliseconds(row)));
        }

        private Labels.Label shown(Row row) {
            String cell = row.cell(
                    feedback < 0
                            ? table.require("feedback", "Train and study trials need the category that was shown.")
                            : feedback);
            if (Table.isMissing(cell) && !cell.equalsIgnoreCase("none")) { // None is a likely name for a category
                throw row.fault(
                        "a " + row.cell(phase)
                                + " trial needs the category that was shown, in the feedback column. A trial with no feedback is a test trial, and a row that only pads a finished run should be dropped.");
            }
            Labels.Label label = labels.read(row, cell);
            taught.add(label);
            return label;
        }

        List<Participant> participants(String condition, Collection<String> notes) {
            patterns.resolve(notes);
            answered.keySet().removeIf(label -> !taught.contains(label) && Table.isMissing(label.text()));
            List<String> categories = Labels.categories(
                    taught.size() > 1
                            ? taught
                            : Stream.concat(taught.stream(), answered.keySet().stream())
                                    .toList());
            answered.forEach((label, row) -> {
                if (!categories.contains(label.text())) {
                    throw row.fault("the response '" + label.text() + "' is none of the categories that were taught ("
                            + Text.some(categories) + "). Leave a missed answer empty.");
                }
            });
            return people.entrySet().stream()
                    .map(person -> new Participant(
                            person.getKey(), condition, trials(person.getKey(), person.setValue(List.of()))))
                    .toList();
        }

        private List<Trial> trials(String id, List<Draft> drafts) {
            drafts.sort(Comparator.comparingInt(Draft::number));
            for (int t = 1; t < drafts.size(); t++) {
                Draft draft = drafts.get(t);
                if (draft.number() == drafts.get(t - 1).number()) {
                    throw new Row(table.header().file(), draft.line(), List.of())
                            .fault("participant " + id + " has trial " + draft.number() + " twice, here and on line "
                                    + drafts.get(t - 1).line()
                                    + ". Trial numbers must not repeat within a participant, even across phases.");
                }
            }
            return drafts.stream()
                    .map(draft -> new Trial(
                            draft.phase(),
                            draft.pattern().stimulus(),
                            draft.response() != null && answered.containsKey(draft.response())
                                    ? draft.response().text()
                                    : null,
                            draft.rating(),
                            draft.feedback() == null ? null : draft.feedback().text(),
                            draft.rt()))
                    .toList();
        }
    }
}
