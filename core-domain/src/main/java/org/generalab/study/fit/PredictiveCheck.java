package org.generalab.study.fit;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.random.Well19937c;
import org.generalab.comparison.Course;
import org.generalab.comparison.Interval;
import org.generalab.comparison.Rehearsal;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Design;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Trial;
import org.generalab.learning.ChoiceRule;
import org.generalab.learning.Cohort;
import org.generalab.learning.Schedule;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Values;

/** Repeats a condition's experiment with a fitted model in each person's place, and measures it as the data were measured. */
final class PredictiveCheck {
    private static final int EXPERIMENTS = Fit.CHECK_EXPERIMENTS;

    private final Simulator simulator;
    private final Sample sample;
    private final Design design;
    private final Condition condition;
    private final Course course;
    private final Means errors;
    private final Means shares;
    private final List<Set<Profile>> profiles =
            Stream.<Set<Profile>>generate(HashSet::new).limit(EXPERIMENTS).toList();

    /** Running means over people, for each cell and experiment. */
    private record Means(double[][] sums, int[][] counts) {
        Means(int cells) {
            this(new double[cells][EXPERIMENTS], new int[cells][EXPERIMENTS]);
        }

        void add(int cell, int experiment, double value) {
            if (!Double.isNaN(value)) {
                sums[cell][experiment] += value;
                counts[cell][experiment]++;
            }
        }

        Optional<Fits.Band> band(int cell, double observed) {
            return PredictiveCheck.band(
                    observed,
                    IntStream.range(0, EXPERIMENTS)
                            .filter(e -> counts[cell][e] > 0)
                            .mapToDouble(e -> sums[cell][e] / counts[cell][e])
                            .toArray());
        }
    }

    PredictiveCheck(Simulator simulator, Sample sample) {
        this.simulator = simulator;
        this.sample = sample;
        design = sample.design();
        condition = requireNonNull(sample.condition());
        course = requireNonNull(sample.course());
        errors = new Means(course.blocks());
        shares = new Means(design.profiled().size() * design.categories().size());
    }

    private static Optional<Fits.Band> band(double observed, double[] simulated) {
        return simulated.length == 0 || Double.isNaN(observed)
                ? Optional.empty()
                : Optional.of(new Fits.Band(observed, Sums.mean(simulated), Interval.percentile(simulated)));
    }

    /** Given the fitted values of each numbered person. */
    Fits.Check run(IntFunction<Values> fitted, Seed seed) {
        List<Participant> people = sample.people();
        for (int i = 0; i < people.size(); i++) {
            Participant person = people.get(i);
            Cohort cohort =
                    simulator.cohort(seed.child(person.id()), 0, EXPERIMENTS).trying(List.of(fitted.apply(i)));
            List<Course.Run> runs = course.scoredTrials(person).isEmpty()
                    ? List.of()
                    : Rehearsal.of(person, course, cohort.population().child("order"))
                            .runs(simulator, cohort, true);
            for (int e = 0; e < runs.size(); e++) {
                for (int b = 0; b < course.blocks(); b++) {
                    errors.add(b, e, course.meanError(runs.get(e), b));
                }
            }
            if (person.tested()) {
                test(person, cohort);
            }
        }
        double[] curve = course.meanErrors(people.stream().map(course::run).toList());
        int categories = design.categories().size();
        return new Fits.Check(
                simulator.chosen().name(),
                design.transfer().isEmpty()
                        ? null
                        : band(
                                        condition.distinctProfiles(),
                                        profiles.stream().mapToDouble(Set::size).toArray())
                                .orElse(null),
                IntStream.range(0, curve.length)
                        .boxed()
                        .flatMap(b -> errors.band(b, curve[b]).stream()
                                .map(band -> new Fits.Block(course.lastTrial(b), band)))
                        .toList(),
                responses(sample, (s, k) -> shares.band(s * categories + k, sample.shares()[s][k])));
    }

    /** Answers the final test wherever the person did. */
    private void test(Participant person, Cohort cohort) {
        List<Trial> trials = person.trials();
        int patterns = design.profiled().size();
        int categories = design.categories().size();
        int[] asked = IntStream.range(trials.size() - person.finalTest().size(), trials.size())
                .filter(t -> trials.get(t).response() != null
                        && design.indexOf(trials.get(t).stimulus()) < patterns)
                .toArray();
        int[][][] counts = new int[EXPERIMENTS][patterns][categories];
        Draws draws = cohort.population().child("test").draws();
        boolean[] diverged =
                simulator.run(cohort, List.of(Schedule.Sequence.of(trials, design)), asked, (i, probabilities) -> {
                    int s = design.indexOf(trials.get(asked[i]).stimulus());
                    for (int e = 0; e < EXPERIMENTS; e++) {
                        counts[e][s][ChoiceRule.answer(probabilities, e, draws.uniform())]++;
                    }
                });
        double[] answered = Arrays.stream(counts[0])
                .mapToDouble(chosen -> Arrays.stream(chosen).sum())
                .toArray();
        IntStream.range(0, EXPERIMENTS).filter(e -> !diverged[e]).forEach(e -> {
            for (int cell = 0; cell < patterns * categories; cell++) {
                shares.add(cell, e, counts[e][cell / categories][cell % categories] / answered[cell / categories]);
            }
            profiles.get(e).add(condition.majority(counts[e], design.transfer()));
        });
    }

    /** Group means, whose band is that of so many independent answers, if their number is known. */
    static Fits.Check ofMeans(String model, Sample sample, double[][] predicted) {
        return new Fits.Check(model, null, List.of(), responses(sample, (s, k) -> {
            int n = (int) sample.observations()[s];
            BinomialDistribution answers =
                    new BinomialDistribution(new Well19937c(0), n, Math.min(1, predicted[s][k])); // nothing is sampled
            return Double.isNaN(sample.shares()[s][k])
                    ? Optional.empty()
                    : Optional.of(new Fits.Band(
                            sample.shares()[s][k],
                            predicted[s][k],
                            n == 0
                                    ? null
                                    : new Interval(
                                            (double) answers.inverseCumulativeProbability(0.025) / n,
                                            (double) answers.inverseCumulativeProbability(0.975) / n)));
        }));
    }

    /** With two categories, only the first's. */
    private static List<Fits.Response> responses(
            Sample sample, BiFunction<Integer, Integer, Optional<Fits.Band>> band) {
        Design design = sample.design();
        List<String> categories = design.categories();
        return IntStream.range(0, design.profiled().size())
                .boxed()
                .flatMap(s -> IntStream.range(0, categories.size() == 2 ? 1 : categories.size())
                        .boxed()
                        .flatMap(k -> band.apply(s, k).stream()
                                .map(share -> new Fits.Response(
                                        design.stimuli().get(s),
                                        s < design.training().size(),
                                        categories.get(k),
                                        share))))
                .toList();
    }
}
