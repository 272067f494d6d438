package org.generalab.study.fit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Stimulus;
import org.generalab.inference.Objective;
import org.generalab.numeric.Draws;

/**
 * The fold of each pattern, and of each person by id. Conditions that share parameters share their folds, or what one held
 * out would be fitted in another.
 */
record Folds(ToIntFunction<Stimulus> patterns, ToIntFunction<String> people) {
    /** Trained and then untrained patterns are dealt in turn, so that each fold has its share of both. */
    static Folds of(Sample sample, List<Sample> all, Terms terms) {
        List<Sample> sharing = terms.per() == Fit.Per.EXPERIMENT ? all : List.of(sample);
        Draws draws = terms.seed().child(sharing.get(0).name()).child("folds").draws();
        ToIntFunction<Stimulus> patterns = dealt(
                sharing.stream()
                        .flatMap(one ->
                                Stream.of(one.design().trained(), one.design().untrained()))
                        .map(part -> part.stream().sorted().toList()),
                draws);
        return new Folds(
                terms.holdout() == Fit.Holdout.TRANSFER
                        ? pattern -> sample.design().categoryOf(pattern) < 0 ? 1 : 0
                        : patterns,
                dealt(
                        sharing.stream()
                                .map(one -> one.people().stream()
                                        .map(Participant::id)
                                        .toList()),
                        draws));
    }

    private static <T> ToIntFunction<T> dealt(Stream<List<T>> parts, Draws draws) {
        Map<T, Integer> folds = new HashMap<>();
        parts.forEachOrdered(part ->
                draws.shuffled(part).forEach(item -> folds.putIfAbsent(item, folds.size() % Objective.FOLDS)));
        return item -> Objects.requireNonNull(folds.get(item));
    }
}
