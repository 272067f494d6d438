package org.generalab.threshold;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;
import org.generalab.numeric.Seed;
import org.jspecify.annotations.Nullable;

/**
 * How many hidden units a network needs to classify the training patterns and give a profile.
 *
 * @param atLeast proven: no smaller network does
 * @param witness the smallest found, which is minimal if it has {@code atLeast} units; null if none was found
 */
public record Need(int atLeast, @Nullable Witness witness) {
    private static final int LARGEST = 12;
    private static final int DRAWS = 500;

    /**
     * Treats the profile's decided cells as further training patterns, and searches sizes up to {@code most}.
     *
     * @param budget for each size, as in {@link LayerSearch#cost()}
     * @return empty if there are more patterns than a search takes
     */
    public static Optional<Need> of(Design design, Profile profile, int most, double budget) {
        List<Design.Item> items = new ArrayList<>(design.training());
        items.addAll(profile.decided(design.transfer()));
        return items.size() > Dichotomy.MOST_PATTERNS
                ? Optional.empty()
                : Optional.of(of(Dichotomy.of(items), Math.min(LARGEST, most), budget));
    }

    private static Need of(Dichotomy problem, int most, double budget) {
        if (problem.isSeparable()) {
            return new Need(1, Witness.of(problem, new long[] {problem.first()}));
        }
        Optional<HiddenUnits> hidden = HiddenUnits.of(problem);
        int atLeast = 2;
        for (int size = 2; size <= most; size++) {
            Optional<List<long[]>> searched = size == atLeast && hidden.isPresent()
                    ? new LayerSearch(hidden.get(), size).list(1, budget)
                    : Optional.empty();
            List<long[]> found = searched.isPresent()
                    ? searched.get()
                    : (hidden.isPresent()
                                    ? LayerSample.uniform(hidden.get(), size, DRAWS, new Seed(size))
                                    : LayerSample.gaussian(problem, size, DRAWS, new Seed(size)))
                            .solutions();
            if (!found.isEmpty()) {
                return new Need(atLeast, Witness.of(problem, found.get(0)));
            }
            atLeast += searched.isPresent() ? 1 : 0;
        }
        return new Need(atLeast, null);
    }

    /** The size of the witness, if there is one. */
    public @Nullable Integer atMost() {
        return witness == null ? null : witness.hidden().size();
    }
}
