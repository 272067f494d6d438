package org.generalab.data.recipe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.generalab.data.recipe.Decoder.Entry;
import org.generalab.data.table.JsonRows;
import org.generalab.data.table.Row;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/** One participant's runs. Several are never joined or chosen among unless the recipe says how. */
final class Sessions {
    static final List<String> POLICIES = List.of("join", "first", "last", "longest");

    private final String id;
    private final Map<Object, List<Entry>> runs = new LinkedHashMap<>();
    private double lastCount = Double.NEGATIVE_INFINITY;
    private int restarts;
    private @Nullable Object lastPlace;

    Sessions(String id) {
        this.id = id;
    }

    /** A run is a file, a JSON array or a wide row, split by the recipe's run and wherever its counter starts again. */
    void add(Entry entry, Line line, Decoder decoder) {
        Object place =
                List.of(line.origin().path, line.get(JsonRows.ARRAY), line.get(Lines.WIDE_ROW), decoder.run.of(line));
        double count = Text.number(decoder.counter.of(line)).orElse(Double.NaN);
        restarts += place.equals(lastPlace) && count <= lastCount ? 1 : 0;
        lastCount = Double.isNaN(count) && place.equals(lastPlace) ? lastCount : count;
        lastPlace = place;
        runs.computeIfAbsent(List.of(place, restarts), unused -> new ArrayList<>())
                .add(entry);
    }

    int trials() {
        return runs.values().stream().mapToInt(List::size).sum();
    }

    private static String describe(List<Entry> run) {
        return run.get(0).file() + " from line " + run.get(0).line() + " (" + Text.count(run.size(), "trial") + ")";
    }

    /** The trials to keep, in order. It lets go of the rest, so it can be asked only once. */
    List<Entry> settle(@Nullable String policy, boolean numbered, Collection<String> warnings) {
        List<List<Entry>> all = new ArrayList<>(runs.values());
        runs.clear();
        if (!"join".equals(policy)) { // first and last follow the recipe's order, where it has one
            all.sort(Comparator.comparing(run -> Collections.min(run, Sessions::compare), Sessions::compare));
        }
        if (all.size() > 1 && policy == null) {
            throw new BadInput(
                    "Participant " + id + " has " + all.size() + " runs: "
                            + Text.some(all.stream().map(Sessions::describe).toList())
                            + ". Say what they are with 'repeats: join' (parts of one session), or first, last or longest (restarts). If they are different people, give them different ids.");
        }
        List<Entry> kept = all.size() == 1 || "first".equals(policy)
                ? all.get(0)
                : "last".equals(policy)
                        ? all.get(all.size() - 1)
                        : "longest".equals(policy)
                                ? Collections.max(all, Comparator.comparingInt(List::size))
                                : all.stream().flatMap(List::stream).collect(Collectors.toCollection(ArrayList::new));
        if (all.size() > 1 && !"join".equals(policy)) {
            int earlier = all.subList(0, all.indexOf(kept)).stream()
                    .mapToInt(List::size)
                    .sum();
            warnings.add("Participant " + id + " has " + all.size() + " runs. Kept " + describe(kept) + "; dropped "
                    + Text.some(all.stream()
                            .filter(run -> !run.equals(kept))
                            .map(Sessions::describe)
                            .toList()) + "."
                    + (earlier > 0
                            ? " They had prior exposure: " + Text.count(earlier, "trial")
                                    + " before the run that was kept."
                            : ""));
        }
        kept.sort(Sessions::compare);
        for (int t = 1; t < kept.size() && kept.get(t).keys().length > 0; t++) {
            Entry a = kept.get(t - 1);
            Entry b = kept.get(t);
            if (compare(a, b) == 0 && (numbered || !a.file().equals(b.file()))) {
                throw new Row(b.file(), b.line(), List.of())
                        .fault(
                                "participant " + id + " has another trial at the same place in the order, in "
                                        + a.file() + ", line " + a.line()
                                        + ". If numbers restart in each block, add the block to 'order'; if this is a repeated run, name it with 'run'; if one file repeats another, leave it out with 'files'.");
            }
        }
        return kept;
    }

    private static int compare(Entry a, Entry b) {
        return Arrays.compare(
                a.keys(),
                b.keys(),
                (x, y) -> x instanceof Double first && y instanceof Double second
                        ? first.compareTo(second)
                        : x instanceof Double
                                ? -1
                                : y instanceof Double ? 1 : Text.NATURAL.compare(x.toString(), y.toString()));
    }
}
