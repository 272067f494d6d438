package org.generalab.report;

import java.util.List;
import org.generalab.comparison.ResponseProfile;
import org.generalab.experiment.Text;
import org.generalab.learning.ChoiceRule;
import org.generalab.report.page.Block;
import org.generalab.report.page.Document;
import org.generalab.study.compare.Comparison;
import org.generalab.study.compare.Comparison.Group;

/** The report of {@code compare}. */
final class ComparisonReport {
    private ComparisonReport() {}

    static Document of(Comparison comparison, String subject) {
        List<Group> groups = comparison.conditions();
        Document document = Reports.start(
                "Do the participants in " + subject + " generalize like these models?", comparison.simulated());
        for (Group group : groups) {
            document.finding((groups.size() > 1 ? group.name() + ": " : "") + ComparisonFinding.of(group));
            if (group.warning() != null) {
                document.warning(group.warning());
            }
        }
        groups.stream()
                .filter(group -> group.dendrogram() == null && group.participants() != null)
                .flatMap(group -> group.notes().stream())
                .distinct()
                .forEach(document::warning);
        for (Group group : groups) {
            document.section(groups.size() > 1 ? "Condition " + group.name() : "Results");
            new ConditionSection(document, group, groups.size() > 1).write();
        }
        document.section("Methods");
        methods(document, groups);
        return document;
    }

    private static void methods(Document document, List<Group> groups) {
        boolean individuals = groups.stream().anyMatch(group -> group.baselines() != null);
        if (groups.stream().anyMatch(group -> group.dendrogram() != null)) {
            document.text(
                    ProfilesReport.PROFILE_METHOD
                            + " A model's profile is a learner's strongest answer to each pattern. "
                            + ProfilesReport.DISTANCE_METHOD
                            + " Trees use average linkage. Shared profiles are tested against the hypergeometric distribution, and g-distance follows Dome and Wills (2025) with equal weights.");
            document.text(StrategyPart.METHOD);
        }
        if (groups.stream().anyMatch(group -> !group.responseProfile().isEmpty())) {
            document.text(
                    "A response profile is the share of people's answers, or of a model's learners, that choose each category for each training and transfer pattern. "
                            + (individuals
                                    ? "People's intervals, and those of RMSE and correlation, are the middle 95% of "
                                            + Words.whole(ResponseProfile.RESAMPLES)
                                            + " bootstrap samples of participants."
                                    : "Intervals on means are Wilson's, which treats all observations as independent; means give no interval for RMSE or correlation."));
        }
        String choiceRule = "Graded response strengths are raised to a power γ and normalized, with γ "
                + ChoiceRule.GAMMA.prior() + ".";
        if (individuals) {
            document.text(
                    "Log evidence is the log probability of each person's answered test trials after their last teaching trial, averaged over a model's learners and summed over people. "
                            + choiceRule
                            + " A lapse rate, uniform from 0 to 1, is integrated out. A model's name may fix either instead. Its Monte Carlo error is a jackknife over learners, and models within two such errors are called tied. The opening verdict uses the answers to untrained patterns alone, and needs a gap of 3 nats.");
        }
        if (groups.stream()
                .anyMatch(group ->
                        group.learning() != null && !group.learning().curve().isEmpty())) {
            document.text(
                    "For learning curves, models went through participants' own trial orders. "
                            + (individuals ? "They answered by the same choice rule, without lapses." : choiceRule)
                            + " These are separate learners with no more training than people had, so a model may have a curve although none of its learners ever reaches its own criterion. Bands are ±1.96 standard errors over people.");
        }
        document.text(
                "Learners that diverged or never reached their criterion are counted, and left out of every measure. No parameter was fitted to the data; free ones were drawn from their priors. The models were:");
        document.add(new Block.Bullets(groups.stream()
                .flatMap(group -> group.populations().stream())
                .map(population -> population.model()
                        + (population.exact()
                                ? " (exact): "
                                : " (" + Text.count(population.outcomes().learners(), "learner") + "): ")
                        + population.method())
                .distinct()
                .toList()));
    }
}
