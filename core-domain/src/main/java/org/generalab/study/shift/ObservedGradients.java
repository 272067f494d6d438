package org.generalab.study.shift;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Trial;
import org.generalab.gradient.Contingency;
import org.generalab.gradient.Dimension;
import org.generalab.gradient.Discrimination.Snapshot;
import org.generalab.gradient.GradientClusters;
import org.generalab.gradient.GradientFit;
import org.generalab.gradient.MeanGradient;
import org.generalab.gradient.Measures;
import org.generalab.numeric.Seed;
import org.jspecify.annotations.Nullable;

/** One condition's gradients, in which NaN is a missing response, and their comparison with networks. */
record ObservedGradients(
        String name,
        Dimension dimension,
        @Nullable String response,
        List<Participant> people,
        List<double[]> gradients,
        List<String> skipped) {
    /** A model's mean gradient at each level that some network reached. */
    record Candidate(GradientModel model, String method, List<String> levels, List<double[]> gradients, int failed) {
        static Candidate of(GradientModel model, Shift.Run run, List<Snapshot> snapshots) {
            // With no S-, pretraining already meets the first criteria, which are then one level.
            ToDoubleFunction<Integer> epochs =
                    level -> Sums.mean(snapshots.get(level).epochs(), count -> count);
            int[] reached = IntStream.range(0, snapshots.size())
                    .filter(level -> !snapshots.get(level).gradients().isEmpty()
                            && (level == 0 || epochs.applyAsDouble(level) > 0))
                    .toArray();
            Snapshot last = snapshots.get(snapshots.size() - 1);
            return new Candidate(
                    model,
                    run.procedure().describe(),
                    Arrays.stream(reached)
                            .mapToObj(level -> epochs.applyAsDouble(level) > 0
                                    ? run.levels().label(level)
                                    : "pretraining alone")
                            .toList(),
                    Arrays.stream(reached)
                            .mapToObj(level ->
                                    MeanGradient.mean(snapshots.get(level).gradients()))
                            .toList(),
                    last.diverged() + last.neverReachedCriterion());
        }

        List<Double> fitted(GradientFit fit) {
            return Arrays.stream(gradients.get(fit.level()))
                    .map(fit::predict)
                    .boxed()
                    .toList();
        }
    }

    static ObservedGradients of(
            String name,
            List<Participant> everyone,
            boolean ratings,
            PerCondition plus,
            PerCondition minus,
            @Nullable String answer) {
        Contingency training = new Contingency(name, everyone, ratings);
        double sPlus = plus.of(name).orElse(OptionalDouble.empty()).orElseGet(training::sPlus);
        training.check(sPlus);
        Optional<OptionalDouble> givenMinus = minus.of(name);
        Double sMinus = givenMinus.isEmpty()
                ? training.sMinus(sPlus)
                : givenMinus.get().stream().boxed().findFirst().orElse(null);
        String response = ratings ? null : training.response(sPlus, answer);
        Function<Trial, @Nullable Double> value = trial -> ratings
                ? trial.rating()
                : trial.response() == null
                        ? null
                        : Double.valueOf(trial.response().equals(response) ? 1 : 0);
        List<Participant> people = new ArrayList<>();
        List<Map<Double, List<Double>>> answers = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        for (Participant person : everyone) {
            Map<Double, List<Double>> own = person.finalTest().stream()
                    .filter(trial -> value.apply(trial) != null)
                    .collect(Collectors.groupingBy(
                            trial -> trial.stimulus().feature(0),
                            Collectors.mapping(trial -> requireNonNull(value.apply(trial)), Collectors.toList())));
            if (own.size() < GradientFit.FEWEST_RESPONSES) {
                skipped.add(person.id());
            } else {
                people.add(person);
                answers.add(own);
            }
        }
        if (people.isEmpty()) {
            throw new BadInput(
                    "Nobody in condition '" + name + "' answered " + GradientFit.FEWEST_RESPONSES
                            + " or more different stimuli after their last training trial, so there is no gradient. Leave it out with --condition.");
        }
        Dimension dimension = new Dimension(
                answers.stream().flatMap(own -> own.keySet().stream()).toList(), sPlus, sMinus);
        List<double[]> gradients = answers.stream()
                .map(own -> dimension.stimuli().stream()
                        .mapToDouble(x -> Sums.mean(own.getOrDefault(x, List.of()), y -> y))
                        .toArray())
                .toList();
        return new ObservedGradients(name, dimension, response, people, gradients, skipped);
    }

    GradientComparison.Group compare(List<Candidate> candidates, Seed seed) {
        List<Candidate> usable = candidates.stream()
                .filter(candidate -> !candidate.levels().isEmpty())
                .toList();
        List<List<GradientFit>> fits = gradients.stream()
                .map(gradient -> usable.stream()
                        .map(candidate -> GradientFit.of(gradient, candidate.gradients()))
                        .toList())
                .toList();
        List<List<Integer>> members = GradientClusters.of(gradients);
        int[] clusterOf = new int[people.size()];
        IntStream.range(0, members.size()).forEach(c -> members.get(c).forEach(i -> clusterOf[i] = c + 1));
        List<GradientComparison.Person> persons = IntStream.range(0, people.size())
                .mapToObj(i -> person(i, clusterOf[i], usable, fits.get(i)))
                .toList();
        double[] mean = MeanGradient.mean(gradients);
        List<GradientComparison.Fit> models = candidates.stream()
                .map(candidate -> fit(
                        candidate,
                        mean,
                        usable.contains(candidate)
                                ? fits.stream()
                                        .map(own -> own.get(usable.indexOf(candidate)))
                                        .toList()
                                : List.of(),
                        persons))
                .sorted(Comparator.comparingDouble(
                        fit -> Objects.requireNonNullElse(fit.heldOutRmse(), Double.POSITIVE_INFINITY)))
                .toList();
        return new GradientComparison.Group(
                name,
                people.size(),
                skipped,
                dimension,
                Sums.mean(people, person -> (double) person.trials().stream()
                        .filter(trial -> trial.phase().teaches())
                        .count()),
                response,
                Sums.mean(mean),
                MeanGradient.of(gradients, dimension, seed),
                models,
                GradientFit.flat(mean).heldOutRmse(),
                (int) persons.stream()
                        .filter(person -> person.bestModel() == null)
                        .count(),
                IntStream.range(0, members.size())
                        .mapToObj(c -> new GradientComparison.Cluster(
                                c + 1,
                                members.get(c).size(),
                                MeanGradient.of(
                                        members.get(c).stream()
                                                .map(gradients::get)
                                                .toList(),
                                        dimension,
                                        seed)))
                        .toList(),
                persons);
    }

    private GradientComparison.Person person(int index, int cluster, List<Candidate> usable, List<GradientFit> fits) {
        double[] gradient = gradients.get(index);
        double flat = GradientFit.flat(gradient).heldOutRmse();
        Optional<Integer> best = IntStream.range(0, fits.size())
                .boxed()
                .filter(m -> fits.get(m).heldOutRmse() < flat - 1e-9)
                .min(Comparator.comparingDouble(m -> fits.get(m).heldOutRmse()));
        return new GradientComparison.Person(
                people.get(index).id(),
                cluster,
                Arrays.stream(gradient).mapToObj(Sums::defined).toList(),
                Measures.of(gradient, dimension),
                best.map(m -> usable.get(m).model().name()).orElse(null),
                best.map(m -> usable.get(m).levels().get(fits.get(m).level())).orElse(null),
                best.map(m -> fits.get(m).heldOutRmse()).orElse(flat),
                flat,
                best.map(m -> usable.get(m).fitted(fits.get(m))).orElse(List.of()));
    }

    private static GradientComparison.Fit fit(
            Candidate candidate, double[] mean, List<GradientFit> own, List<GradientComparison.Person> persons) {
        String model = candidate.model().name();
        if (own.isEmpty()) {
            return new GradientComparison.Fit(
                    model,
                    candidate.model().unit(),
                    null,
                    null,
                    null,
                    null,
                    0,
                    candidate.failed(),
                    List.of(),
                    candidate.method());
        }
        GradientFit fit = GradientFit.of(mean, candidate.gradients());
        return new GradientComparison.Fit(
                model,
                candidate.model().unit(),
                candidate.levels().get(fit.level()),
                fit.rmse(),
                fit.heldOutRmse(),
                Math.sqrt(Sums.mean(own, one -> one.heldOutRmse() * one.heldOutRmse())),
                (int) persons.stream()
                        .filter(person -> model.equals(person.bestModel()))
                        .count(),
                candidate.failed(),
                candidate.fitted(fit),
                candidate.method());
    }
}
