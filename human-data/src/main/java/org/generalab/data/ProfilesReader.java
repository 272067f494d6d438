package org.generalab.data;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.generalab.data.table.Row;
import org.generalab.data.table.Table;
import org.generalab.experiment.Profile;
import org.generalab.experiment.ProfileCounts;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;

/** Reads a profiles file: a {@code profile} column, and optionally {@code label} and {@code count}. */
final class ProfilesReader {
    private ProfilesReader() {}

    static ProfileCounts read(Table table, Collection<String> notes) {
        int column = table.column("profile");
        List<Row> rows = new ArrayList<>();
        table.forEach(rows::add);
        List<String> texts = rows.stream().map(row -> row.cell(column)).toList();
        if (texts.stream().allMatch(Stimulus::isBitString)) {
            Patterns patterns = new Patterns(table, column);
            List<Patterns.Spelling> spellings =
                    rows.stream().map(patterns::read).toList();
            patterns.resolve(notes);
            texts = spellings.stream()
                    .map(spelling -> spelling.stimulus().toString())
                    .toList();
        }
        Labels labels = new Labels();
        Set<Labels.Label> used = new LinkedHashSet<>();
        int length = Profile.symbols(texts.get(0)).size();
        for (int r = 0; r < rows.size(); r++) {
            Row row = rows.get(r);
            List<String> symbols = Profile.symbols(texts.get(r));
            if (symbols.size() != length || length == 0) {
                throw row.fault("the profile '" + texts.get(r) + "' has " + Text.count(symbols.size(), "cell")
                        + ", but that on line " + rows.get(0).line() + " has " + length
                        + ". Profiles need the same length, of at least 1.");
            }
            symbols.stream()
                    .filter(symbol -> !symbol.equals("?") && !symbol.equals("_"))
                    .forEach(symbol -> used.add(labels.read(row, symbol)));
        }
        List<String> categories = Labels.categories(used);
        if (categories.isEmpty() || categories.size() > Profile.MOST_CATEGORIES) {
            throw table.header()
                    .fault("profiles need 1 to " + Profile.MOST_CATEGORIES + " categories, but these have "
                            + categories.size() + ".");
        }
        int label = table.column("label");
        int count = table.column("count");
        List<ProfileCounts.Entry> entries = new ArrayList<>();
        for (int r = 0; r < rows.size(); r++) {
            Row row = rows.get(r);
            entries.add(new ProfileCounts.Entry(
                    Profile.parse(texts.get(r), categories),
                    row.cell(label),
                    count < 0 ? 1 : table.whole(row, count, 1)));
        }
        return new ProfileCounts(entries);
    }
}
