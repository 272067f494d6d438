package org.generalab.reversed;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.generalab.comparison.Course;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Design;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Trial;

/**
 * What one person did, as reversed learning sees it. Patterns without a decided answer are left out.
 *
 * @param initial their earliest answer to each training pattern
 * @param finalTrained their majority answer to each training pattern in the final test, or else their last
 * @param profile their final answers to the transfer patterns
 */
public record Target(List<Design.Item> initial, List<Design.Item> finalTrained, List<Design.Item> profile) {
    public static Target of(Participant person, Condition condition, Course course) {
        Design design = condition.design();
        Map<Stimulus, Design.Item> earliest = new TreeMap<>();
        Map<Stimulus, Design.Item> latest = new TreeMap<>();
        for (Trial trial : course.scoredTrials(person)) {
            if (trial.response() != null) {
                Design.Item answer =
                        new Design.Item(trial.stimulus(), design.categories().indexOf(trial.response()));
                earliest.putIfAbsent(trial.stimulus(), answer);
                latest.put(trial.stimulus(), answer);
            }
        }
        condition
                .majority(person, design.trained())
                .decided(design.trained())
                .forEach(answer -> latest.put(answer.stimulus(), answer));
        return new Target(
                List.copyOf(earliest.values()),
                List.copyOf(latest.values()),
                condition.profile(person).decided(design.transfer()));
    }
}
