package org.generalab.comparison;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Trial;

/**
 * Responses by Pavel, Gluck and Henkle's definitions. One is stable when it is part of a run of at least four identical
 * answers to its pattern, and consistent when it is also right. Missed answers are passed over.
 */
public record Stability(int consistent, int stableWrong, int unstable) {
    private static final int RUN = 4;

    public static Stability of(Participant person, Course course) {
        int[] counts = new int[3];
        for (List<Trial> answers : course.scoredTrials(person).stream()
                .filter(trial -> trial.response() != null)
                .collect(Collectors.groupingBy(Trial::stimulus))
                .values()) {
            int start = 0;
            for (int t = 1; t <= answers.size(); t++) {
                if (t == answers.size()
                        || !Objects.equals(
                                answers.get(t).response(), answers.get(start).response())) {
                    counts[t - start < RUN ? 2 : course.isRight(answers.get(start)) ? 0 : 1] += t - start;
                    start = t;
                }
            }
        }
        return new Stability(counts[0], counts[1], counts[2]);
    }
}
