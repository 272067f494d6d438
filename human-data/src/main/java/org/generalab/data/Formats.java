package org.generalab.data;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.CharSource;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
            "Expected trials (participant, phase, trial, stimulus, response, feedback), a design or group means (stimulus, category, p_LABEL), or profiles (profile).";

    private Formats() {}

    /**
     * Reads a file of any of the formats.
     *
     * @param citation given for published material, whose patterns keep the order they were published in
     */
    static Input read(String reference, ByteSource bytes, CharSource text, @Nullable String citation) {
        try {
            Set<String> notes = new LinkedHashSet<>();
            Data data = Table.read(
                    reference, text, Formats::isColumn, EXPECTED, table -> read(table, citation != null, notes));
            return new Input(
                    data,
                    new Input.Origin(reference, bytes.hash(Hashing.sha256()).toString(), citation, List.copyOf(notes)));
        } catch (IOException e) {
            throw new BadInput(reference + " cannot be read: " + e.getMessage(), e);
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
