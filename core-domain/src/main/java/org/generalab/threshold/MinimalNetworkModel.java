package org.generalab.threshold;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;
import org.generalab.learning.Schedule;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Settings;

/** Every threshold network with the fewest hidden units that solves the training set. */
public final class MinimalNetworkModel extends EnumeratedModel {
    private static final Parameter WEIGHTING = Parameter.choice(
            "weighting",
            "Count all of a unit's extensions to new patterns, or only those with the smallest weights",
            "uniform",
            "sparsest");
    private static final double BUDGET = 5e8;

    @Override
    public String name() {
        return "minimal-network";
    }

    @Override
    public String summary() {
        return "Every threshold network with the fewest hidden units (Pavel, Gluck & Henkle 1988)";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(WEIGHTING);
    }

    @Override
    int mostBits() {
        return ThresholdFunctions.MOST_BITS;
    }

    @Override
    public String method(Design design, Schedule schedule, Settings settings) {
        List<long[]> solutions = solutions(Dichotomy.of(design.training())).orElseThrow();
        return "Networks of linear threshold units with the fewest hidden units that solve the training set ("
                + solutions.get(0).length + "). Its " + Text.count(solutions.size(), "solution")
                + " counted equally, and within one so did every combination of valid output functions and of the hidden units' "
                + (weighting(settings) == Extensions.Weighting.SPARSEST
                        ? "extensions to new patterns that need the smallest sum of absolute integer weights."
                        : "extensions to new patterns.");
    }

    private static Extensions.Weighting weighting(Settings settings) {
        return Extensions.Weighting.valueOf(settings.text(WEIGHTING).toUpperCase(Locale.ROOT));
    }

    private static Optional<List<long[]>> solutions(Dichotomy problem) {
        HiddenUnits hidden = HiddenUnits.of(problem).orElseThrow();
        Optional<List<long[]>> found = Optional.of(List.of());
        for (int size = 1; found.isPresent() && found.get().isEmpty(); size++) {
            LayerSearch search = new LayerSearch(hidden, size);
            found = search.cost() > BUDGET ? Optional.empty() : search.list(Extensions.MOST_SOLUTIONS, 4 * BUDGET);
        }
        return found.filter(solutions -> solutions.size() < Extensions.MOST_SOLUTIONS);
    }

    @Override
    Optional<SortedMap<Profile, Double>> profiles(Design design, List<Stimulus> untrained, Settings settings) {
        Dichotomy problem = Dichotomy.of(design.training());
        return solutions(problem)
                .flatMap(solutions -> new Extensions(problem, untrained, weighting(settings))
                        .profiles(solutions, design.categories()));
    }
}
