package org.generalab.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.generalab.data.table.Row;
import org.generalab.data.table.Table;
import org.generalab.experiment.Design;
import org.generalab.experiment.GroupMeans;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Text;

/** Reads group means: a design, plus a column {@code p_LABEL} for each category but one at most. */
final class MeansReader {
    /** Published shares are rounded, so they need not sum to exactly 1. */
    private static final double ROUNDING = 0.025;

    private MeansReader() {}

    static boolean isMeans(Table table) {
        return table.header().cells().stream().anyMatch(name -> name.matches("(?i)p[_ -].+"));
    }

    static GroupMeans read(Table table, boolean listedOrder, Collection<String> notes) {
        Conditions<DesignRows> conditions = new Conditions<>(table, () -> new DesignRows(table));
        table.forEach(row -> conditions.of(row).add(row));
        List<GroupMeans.Group> groups = new ArrayList<>();
        conditions
                .byName()
                .forEach((name, rows) -> groups.add(group(table, name, rows, rows.design(listedOrder, notes))));
        return new GroupMeans(groups);
    }

    private static GroupMeans.Group group(Table table, String name, DesignRows rows, Design design) {
        int[] columns = design.categories().stream()
                .mapToInt(label -> table.column("p_" + label))
                .toArray();
        if (Arrays.stream(columns).filter(column -> column < 0).count() > 1) {
            throw table.header()
                    .fault("group means need the columns "
                            + Text.some(design.categories().stream()
                                    .map(label -> "p_" + label)
                                    .toList()) + "; only one may be left out.");
        }
        int observations = table.column("observations");
        Map<Stimulus, GroupMeans.Shares> shares = new HashMap<>();
        rows.forEach((row, stimulus) -> {
            boolean untested = Arrays.stream(columns).allMatch(column -> Table.isMissing(row.cell(column)));
            if (!untested
                    && shares.put(
                                    stimulus,
                                    new GroupMeans.Shares(
                                            shares(table, row, columns),
                                            Table.isMissing(row.cell(observations))
                                                    ? null
                                                    : table.whole(row, observations, 1)))
                            != null) {
                throw row.fault("the pattern " + stimulus + " already has means in this condition.");
            }
        });
        if (shares.isEmpty()) {
            throw table.header().fault("condition '" + name + "' has no means.");
        }
        return new GroupMeans.Group(name, design, shares);
    }

    private static List<Double> shares(Table table, Row row, int[] columns) {
        double[] given = Arrays.stream(columns)
                .mapToDouble(column -> column < 0 ? 0 : table.number(row, column))
                .toArray();
        double rest = 1 - Sums.of(given);
        boolean complete = Arrays.stream(columns).allMatch(column -> column >= 0);
        if (Arrays.stream(given).anyMatch(share -> share < 0 || share > 1)
                || rest < -ROUNDING
                || (complete && rest > ROUNDING)) {
            throw row.fault("the shares must each be from 0 to 1 and sum to 1."
                    + (Arrays.stream(given).anyMatch(share -> share > 1) ? " Divide percentages by 100." : ""));
        }
        return IntStream.range(0, given.length)
                .mapToObj(k -> columns[k] < 0 ? Math.max(0, Math.rint(rest * 1e12) / 1e12) : given[k])
                .toList();
    }
}
