package org.generalab.data;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.generalab.data.table.Sheet;
import org.generalab.data.table.Sheets;
import org.generalab.data.table.Table;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Data;
import org.generalab.study.Input;
import org.jspecify.annotations.Nullable;

/** Tells our four formats apart by their columns. */
final class Formats {
    private static final Set<String> COLUMNS = Set.of(
            "participant",
            "condition",
            "phase",
            "trial",
            "stimulus",
            "response",
            "rating",
            "feedback",
            "rt",
            "category",
            "observations",
            "profile",
            "label",
            "count");
    private static final String EXPECTED =
            "Expected trials (participant, phase, trial, stimulus, response, feedback), a design or group means (stimulus, category, p_LABEL), or profiles (profile). For a raw export, use 'generalab import'.";

    private Formats() {}

    /**
     * Reads a file of any of the formats.
     *
     * @param citation given for published material; a published design keeps the order of its patterns
     */
    static Input read(String reference, ByteSource bytes, List<Sheet> sheets, @Nullable String citation) {
        List<Sheet.Header> headers = sheets.stream()
                .flatMap(sheet -> sheet.header(Formats::isColumn).stream())
                .sorted(Comparator.comparingLong(Sheet.Header::known).reversed())
                .toList();
        if (headers.isEmpty()) {
            throw new BadInput(reference + ", line 1: the file is empty. " + EXPECTED);
        }
        Sheet.Header best = headers.get(0);
        if (best.known() == 0) {
            throw best.row().fault("there is no header that names known columns. " + EXPECTED);
        }
        if (headers.size() > 1 && headers.get(1).known() >= Math.min(3, best.known())) {
            throw best.row()
                    .fault(headers.get(1).row().file()
                            + " holds data too. Keep one sheet, or join them with 'generalab import'.");
        }
        Set<String> notes = new LinkedHashSet<>();
        Data data = best.read(table -> read(table, citation != null, notes));
        try {
            return new Input(
                    data,
                    new Input.Origin(reference, bytes.hash(Hashing.sha256()).toString(), citation, List.copyOf(notes)));
        } catch (IOException e) {
            throw Sheets.unreadable(reference, e);
        }
    }

    private static boolean isColumn(String name) {
        return COLUMNS.contains(name) || Patterns.FEATURE_COLUMN.matcher(name).matches();
    }

    private static Data read(Table table, boolean listedOrder, Set<String> notes) {
        boolean trials = table.has("phase") || table.has("trial") || table.has("response") || table.has("rating");
        if (table.has("profile") && !trials) {
            return ProfilesReader.read(table, notes);
        }
        if (trials || table.has("participant")) {
            return TrialsReader.read(table, notes);
        }
        return MeansReader.isMeans(table)
                ? MeansReader.read(table, listedOrder, notes)
                : DesignRows.read(table, listedOrder, notes);
    }
}
