package org.generalab.cognitive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;
import org.generalab.learning.Cohort;
import org.generalab.learning.Learners;
import org.generalab.learning.OneByOne;
import org.generalab.learning.TrialByTrial;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Elementary;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Prior;
import org.generalab.parameters.Settings;
import org.jspecify.annotations.Nullable;

/**
 * A one-feature rule, chosen in proportion to a power of its accuracy on the items taught so far, plus memorized
 * exceptions. Each item that the rule gets wrong is remembered by a subset of its features that includes the rule's and
 * matches no item of the other category; such subsets are equally likely. This is simpler than RULEX.
 */
public final class RuleWithExceptions implements TrialByTrial {
    private static final Parameter POWER = Parameter.number(
                    "power", "How strongly accurate rules are preferred", 0, 100)
            .withPrior(Prior.doublings(1, 32));

    /** A feature, and the rule's answer to each of the design's stimuli. A pattern on its boundary gets neither. */
    private record Rule(int feature, int[] answers) {
        static Rule of(Design design, int feature, double boundary, int above) {
            return new Rule(
                    feature,
                    design.stimuli().stream()
                            .mapToDouble(pattern -> pattern.feature(feature))
                            .mapToInt(x -> x > boundary ? above : x < boundary ? 1 - above : Profile.TIED)
                            .toArray());
        }
    }

    /** A training item, known by the features whose bits are set. */
    private record Memorized(int item, long features) {}

    /** What learners share. {@code differing} is [item][stimulus], with a bit for each feature on which the two differ. */
    private record Task(List<Rule> rules, int[] categories, int[] frequencies, long[][] differing) {}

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
    public boolean ignoresRepeats() {
        return true;
    }

    @Override
    public boolean graded() {
        return false;
    }

    @Override
    public boolean stochastic() {
        return true;
    }

    @Override
    public Optional<String> objection(Design design, Settings settings) {
        if (design.features() > Long.SIZE) {
            return Optional.of("it takes at most " + Long.SIZE + " features.");
        }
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
    public String method(Design design, Settings settings) {
        return "A rule on one feature was chosen in proportion to its training accuracy raised to a "
                + settings.describe(parameters())
                + ". Each item that it got wrong was memorized by a random subset of its features that included the rule's and matched no item of the other category.";
    }

    @Override
    public Function<Cohort, Learners> learners(Design design, Settings settings) {
        Task task = new Task(
                IntStream.range(0, design.features())
                        .boxed()
                        .flatMap(i -> Arrays.stream(design.boundaries(i))
                                .boxed()
                                .flatMap(boundary ->
                                        Stream.of(Rule.of(design, i, boundary, 0), Rule.of(design, i, boundary, 1))))
                        .toList(),
                design.training().stream().mapToInt(Design.Item::category).toArray(),
                design.frequencies(),
                design.trained().stream()
                        .map(item -> design.stimuli().stream()
                                .mapToLong(other -> differing(item, other))
                                .toArray())
                        .toArray(long[][]::new));
        return cohort -> OneByOne.of(design, cohort, l -> new Learner(task, cohort.seed(l), cohort.value(POWER, l)));
    }

    private static long differing(Stimulus a, Stimulus b) {
        return IntStream.range(0, a.size())
                .filter(i -> a.feature(i) != b.feature(i))
                .mapToLong(i -> 1L << i)
                .sum();
    }

    /** It thinks again whenever it is asked after a new item, and always from the same random numbers. */
    private static final class Learner implements OneByOne.Learner {
        final Task task;
        final Seed seed;
        final double power;
        final boolean[] taught;

        /** For each rule, the frequencies of the taught items that it gets right. */
        final int[] right;

        final List<Memorized> exceptions = new ArrayList<>();

        @Nullable
        Rule rule;

        boolean stale;

        Learner(Task task, Seed seed, double power) {
            this.task = task;
            this.seed = seed;
            this.power = power;
            taught = new boolean[task.categories().length];
            right = new int[task.rules().size()];
        }

        @Override
        public void learn(int stimulus, int category) {
            for (int r = 0; !taught[stimulus] && r < right.length; r++) {
                right[r] += task.rules().get(r).answers()[stimulus] == category ? task.frequencies()[stimulus] : 0;
                stale = true;
            }
            taught[stimulus] = true;
        }

        @Override
        public double support(int stimulus, int category) {
            if (stale) {
                think();
            }
            int answer = rule == null ? Profile.TIED : rule.answers()[stimulus];
            for (Memorized exception : exceptions) {
                if (matches(
                        exception,
                        stimulus)) { // it shares the rule's feature with the pattern, so any that match agree
                    answer = task.categories()[exception.item()];
                }
            }
            return answer == category || answer == Profile.TIED ? 0 : Learners.NEVER;
        }

        boolean matches(Memorized exception, int stimulus) {
            return (task.differing()[exception.item()][stimulus] & exception.features()) == 0;
        }

        void think() {
            Draws draws = seed.draws();
            double most = 1;
            for (int count : right) {
                most = Math.max(most, count);
            }
            double[] weights = new double[right.length];
            for (int r = 0; r < right.length; r++) {
                weights[r] = Elementary.exp(power * Elementary.log(right[r] / most));
            }
            Rule chosen = task.rules().get(draws.weighted(weights));
            exceptions.clear();
            for (int item = 0; item < taught.length; item++) {
                if (taught[item] && chosen.answers()[item] != task.categories()[item]) {
                    exceptions.add(memorize(item, chosen, draws));
                }
            }
            rule = chosen;
            stale = false;
        }

        /** Draws subsets until one will do. All the features always will; a design that makes that the only hope gets them at last. */
        Memorized memorize(int item, Rule chosen, Draws draws) {
            for (int tries = 0; tries < 10_000; tries++) {
                Memorized exception = new Memorized(item, draws.nextLong() | 1L << chosen.feature());
                boolean distinct = true;
                for (int other = 0; distinct && other < taught.length; other++) {
                    distinct = !(taught[other]
                            && task.categories()[other] != task.categories()[item]
                            && matches(exception, other));
                }
                if (distinct) {
                    return exception;
                }
            }
            return new Memorized(item, -1);
        }
    }
}
