package org.generalab.cognitive;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.learning.Cohort;
import org.generalab.learning.Draws;
import org.generalab.learning.Model;
import org.generalab.learning.Parameter;
import org.generalab.learning.Population;
import org.generalab.learning.Schedule;
import org.generalab.learning.Settings;

/**
 * A one-feature rule, chosen in proportion to a power of its training accuracy, plus memorized exceptions. Each training
 * item that the rule gets wrong is remembered by a subset of its features that includes the rule's and matches no item of
 * the other category; such subsets are equally likely. This is simpler than RULEX.
 */
public final class RuleWithExceptions implements Model {
    private static final Parameter POWER = Parameter.number(
                    "power", "How strongly accurate rules are preferred", 0, 100)
            .withPrior(1, 32);

    /** Patterns above the boundary get {@code above}, those below it the other category, and those on it neither. */
    private record Rule(int feature, double boundary, int above) {
        int answer(Stimulus pattern) {
            return pattern.feature(feature) > boundary
                    ? above
                    : pattern.feature(feature) < boundary ? 1 - above : Profile.TIED;
        }
    }

    private record Memorized(Design.Item item, int[] features) {
        boolean matches(Stimulus pattern) {
            return Arrays.stream(features)
                    .allMatch(i -> pattern.feature(i) == item.stimulus().feature(i));
        }
    }

    @Override
    public String name() {
        return "rule";
    }

    @Override
    public String summary() {
        return "A rule on one feature, with its exceptions memorized";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(POWER);
    }

    @Override
    public boolean learns() {
        return false;
    }

    @Override
    public Optional<String> objection(Design design, Settings settings) {
        return design.categories().size() == 2
                        && design.training().stream()
                                        .map(Design.Item::category)
                                        .distinct()
                                        .count()
                                == 2
                ? Optional.empty()
                : Optional.of("it needs training patterns of exactly two categories.");
    }

    @Override
    public String method(Design design, Schedule schedule, Settings settings) {
        return "A rule on one feature was chosen in proportion to its training accuracy raised to a power ("
                + settings.describe(POWER)
                + "). Each item that it got wrong was memorized by a random subset of its features that included the rule's and matched no item of the other category.";
    }

    @Override
    public Population populate(Design design, Schedule schedule, Cohort cohort) {
        List<Rule> rules = IntStream.range(0, design.features())
                .boxed()
                .flatMap(i -> Arrays.stream(design.boundaries(i))
                        .boxed()
                        .flatMap(boundary -> Stream.of(new Rule(i, boundary, 0), new Rule(i, boundary, 1))))
                .toList();
        double[] accuracies = rules.stream()
                .mapToDouble(rule -> Sums.mean(
                        design.epoch(),
                        i -> rule.answer(design.trained().get(i))
                                        == design.training().get(i).category()
                                ? 1
                                : 0))
                .toArray();
        List<Profile> members = IntStream.range(0, cohort.size())
                .mapToObj(learner -> {
                    Draws draws = cohort.seed(learner).draws();
                    double power = cohort.value(POWER, learner);
                    return member(
                            design,
                            rules.get(draws.weighted(Arrays.stream(accuracies)
                                    .map(accuracy -> StrictMath.pow(accuracy, power))
                                    .toArray())),
                            draws);
                })
                .toList();
        return Population.of(
                members, DoubleStream.generate(() -> 1).limit(members.size()).toArray(), design);
    }

    private static Profile member(Design design, Rule rule, Draws draws) {
        List<Memorized> exceptions = design.training().stream()
                .filter(item -> rule.answer(item.stimulus()) != item.category())
                .map(item -> memorize(item, rule, design, draws))
                .toList();
        return new Profile(design.categories(), design.stimuli().size(), s -> {
            Stimulus pattern = design.stimuli().get(s);
            // An exception shares the rule's feature with what it matches, so any that match agree.
            return exceptions.stream()
                    .filter(exception -> exception.matches(pattern))
                    .findFirst()
                    .map(exception -> exception.item().category())
                    .orElse(rule.answer(pattern));
        });
    }

    /** Draws subsets until one will do. All the features always will. */
    private static Memorized memorize(Design.Item item, Rule rule, Design design, Draws draws) {
        while (true) {
            Memorized exception = new Memorized(
                    item,
                    IntStream.range(0, design.features())
                            .filter(i -> i == rule.feature() || draws.below(2) == 0)
                            .toArray());
            if (design.training().stream()
                    .noneMatch(other -> other.category() != item.category() && exception.matches(other.stimulus()))) {
                return exception;
            }
        }
    }
}
