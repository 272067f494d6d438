package org.generalab.study.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stored run, done again.
 *
 * @param identical whether every file came out the same; for a run that was resumed, that its inputs were the same
 * @param resumed whether it had been interrupted, and is now finished
 * @param changes in the inputs or the product, which may explain differences
 * @param differences the first few in each file
 */
public record Repetition(boolean identical, boolean resumed, List<String> changes, List<Difference> differences) {
    public static final Repetition RESUMED = new Repetition(true, true, List.of(), List.of());

    /** A place in a file, as a JSON pointer or a line. What is absent on one side is null. */
    public record Difference(
            String file,
            String place,
            @Nullable String stored,
            @Nullable String now) {}

    /** Of a run that had finished. */
    public static Repetition of(Manifest stored, Manifest now, List<Difference> differences) {
        return new Repetition(differences.isEmpty(), false, stored.changesIn(now), differences);
    }
}
