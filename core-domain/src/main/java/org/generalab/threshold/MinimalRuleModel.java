package org.generalab.threshold;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;
import org.generalab.learning.Schedule;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Settings;

/** Every minimal disjunctive normal form, all equally likely. */
public final class MinimalRuleModel extends EnumeratedModel {
    private static final Parameter CATEGORY = Parameter.choice(
            "category",
            "The category that the rules describe; the other gets whatever they do not cover",
            "first",
            "second");

    @Override
    public String name() {
        return "minimal-rule";
    }

    @Override
    public String summary() {
        return "Every disjunctive normal form with the fewest terms, then the fewest literals";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(CATEGORY);
    }

    @Override
    int mostBits() {
        return MinimalRules.MOST_BITS;
    }

    private static int category(Settings settings) {
        return CATEGORY.choices().indexOf(settings.text(CATEGORY));
    }

    @Override
    public String method(Design design, Schedule schedule, Settings settings) {
        return "Every disjunctive normal form for category "
                + design.categories().get(category(settings))
                + " with the fewest terms and then the fewest literals, all equally likely.";
    }

    @Override
    Optional<SortedMap<Profile, Double>> profiles(Design design, List<Stimulus> untrained, Settings settings) {
        int category = category(settings);
        Dichotomy problem = Dichotomy.of(design.training());
        return MinimalRules.of(category == 0 ? problem : problem.split(problem.all() & ~problem.first()))
                .map(rules -> {
                    SortedMap<Profile, Double> profiles = new TreeMap<>();
                    rules.forEach(rule -> profiles.merge(
                            new Profile(
                                    design.categories(),
                                    untrained.size(),
                                    i -> rule.covers(untrained.get(i)) ? category : 1 - category),
                            1.0 / rules.size(),
                            Double::sum));
                    return profiles;
                });
    }
}
