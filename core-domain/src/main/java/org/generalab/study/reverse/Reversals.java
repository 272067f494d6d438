package org.generalab.study.reverse;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Sums;
import org.generalab.network.Architecture;
import org.generalab.reversed.Replays;
import org.generalab.reversed.Reversal;
import org.generalab.study.Layout;
import org.generalab.study.Result;
import org.jspecify.annotations.Nullable;

/**
 * Reversed learning in each condition.
 *
 * @param replays behind each of a person's shares
 */
public record Reversals(boolean simulated, String model, int replays, List<Group> conditions) implements Result {
    /**
     * One condition; shares are means over its people.
     *
     * @param skipped people with no decided transfer answer, or no answer to a training pattern
     * @param recovered replays that learned the training set and ended at the person's whole profile
     * @param learned replays that learned the training set
     * @param agreement the share of the profile's cells that those ended on
     * @param coding what the weights' inputs and outputs stand for
     */
    public record Group(
            String name,
            int participants,
            List<String> skipped,
            ByStart recovered,
            ByStart learned,
            ByStart agreement,
            String method,
            Architecture architecture,
            String coding,
            Layout design,
            List<Person> people) {}

    /** A share for each {@link Reversal.Start}; null where it is undefined. */
    public record ByStart(
            @Nullable Double random,
            @Nullable Double initialAnswersOnly,
            @Nullable Double withoutTransfer,
            @Nullable Double otherPerson,
            @Nullable Double reversed,
            @Nullable Double optimized) {
        public static ByStart of(List<Reversal> reversals, ToDoubleFunction<Replays.Score> measure) {
            Function<Reversal.Start, @Nullable Double> share =
                    start -> Sums.defined(measure.applyAsDouble(Replays.Score.mean(reversals.stream()
                            .map(reversal -> reversal.scores().get(start))
                            .filter(Objects::nonNull)
                            .toList())));
            return new ByStart(
                    share.apply(Reversal.Start.RANDOM),
                    share.apply(Reversal.Start.INITIAL_ANSWERS_ONLY),
                    share.apply(Reversal.Start.WITHOUT_TRANSFER),
                    share.apply(Reversal.Start.OTHER_PERSON),
                    share.apply(Reversal.Start.REVERSED),
                    share.apply(Reversal.Start.OPTIMIZED));
        }

        public @Nullable Double of(Reversal.Start start) {
            return switch (start) {
                case RANDOM -> random;
                case INITIAL_ANSWERS_ONLY -> initialAnswersOnly;
                case WITHOUT_TRANSFER -> withoutTransfer;
                case OTHER_PERSON -> otherPerson;
                case REVERSED -> reversed;
                case OPTIMIZED -> optimized;
            };
        }
    }

    /**
     * One person. Weights are laid out as {@link Architecture} says, and are null where none gave the initial answers.
     *
     * @param matched the share of plain reversed learning's networks that gave the initial answers
     */
    public record Person(
            String id,
            Profile profile,
            int initialAnswers,
            int initialWrong,
            double matched,
            ByStart recovered,
            ByStart agreement,
            double @Nullable [] reversedWeights,
            double @Nullable [] optimizedWeights) {}

    @Override
    public Map<String, Record> attachments() {
        return Map.of(
                InitialWeights.FILE,
                new InitialWeights(
                        InitialWeights.FORMAT,
                        model,
                        conditions.stream()
                                .flatMap(group -> group.people().stream()
                                        .map(person -> new InitialWeights.Entry(
                                                group.name(),
                                                person.id(),
                                                group.coding(),
                                                person.reversedWeights(),
                                                person.optimizedWeights())))
                                .toList()));
    }
}
