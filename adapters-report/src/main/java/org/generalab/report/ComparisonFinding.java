package org.generalab.report;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.generalab.comparison.Overlap;
import org.generalab.experiment.Text;
import org.generalab.study.Outcomes;
import org.generalab.study.compare.Comparison.Baselines;
import org.generalab.study.compare.Comparison.Group;
import org.generalab.study.compare.Comparison.Score;

/** One condition's comparison, in plain words. */
final class ComparisonFinding {
    private ComparisonFinding() {}

    static String of(Group group) {
        return switch (group.rankedBy()) {
            case LOG_EVIDENCE -> byEvidence(group, group.models().get(0));
            case RMSE -> byMeans(group, group.models().get(0));
            case CURVE_RMSE -> byCurves(group.models().get(0));
            case NONE ->
                group.models().isEmpty()
                        ? "None of the models can take this design."
                        : "No model could be compared: either none of their learners finished training, or there are no answers to compare them with.";
        };
    }

    private static String verdict(Group group, Score best) {
        Baselines baselines = group.transferBaselines();
        Double evidence = best.transferLogEvidence();
        if (baselines == null || evidence == null) {
            return "These data cannot say, because nobody answered an untrained pattern. The ranking is for the training patterns alone.";
        }
        String better = "The best model predicts answers to untrained patterns better than guessing (by "
                + Words.whole(evidence - baselines.guessing()) + " nats of log evidence)";
        return switch (group.verdict()) {
            case NO_BETTER_THAN_GUESSING ->
                evidence > baselines.guessing()
                        ? "These data do not show it. The best model predicts the "
                                + Text.count(baselines.trials(), "answer")
                                + " to untrained patterns better than guessing, but by too little to tell ("
                                + Words.fixed(evidence - baselines.guessing(), 1) + " nats of log evidence)."
                        : "No. The best model predicts the " + Text.count(baselines.trials(), "answer")
                                + " to untrained patterns no better than guessing does.";
            case WORSE_THAN_OTHER_PEOPLE ->
                "Only in part. " + better + ", but worse than the other participants' own profiles do (by "
                        + Words.whole(requireNonNull(baselines.otherPeople()) - evidence)
                        + "), so people share something that it lacks.";
            case AS_GOOD_AS_OTHER_PEOPLE ->
                "Broadly, yes. " + better
                        + ", and about as well as the other participants' own profiles do, or better.";
            case BETTER_THAN_GUESSING, UNDETERMINED -> better + ".";
        };
    }

    private static String byEvidence(Group group, Score best) {
        List<String> tied = group.models().stream()
                .skip(1)
                .filter(Score::tiedWithBest)
                .map(Score::name)
                .toList();
        int tested = requireNonNull(group.tested());
        String winner = group.models().size() == 1
                ? " The model is " + best.name() + "."
                : " The best of the " + group.models().size() + " is " + best.name()
                        + (tied.isEmpty() ? "" : ", in a tie with " + String.join(" and ", tied))
                        + "." + personByPerson(group, best, tested);
        return verdict(group, best) + winner + profiles(group, best) + failures(group, best);
    }

    private static String personByPerson(Group group, Score best, int tested) {
        Score favourite = Collections.max(
                group.models(), Comparator.comparingInt(score -> Objects.requireNonNullElse(score.bestFor(), 0)));
        return " Person by person, it comes first for " + Words.whole(best.bestFor()) + " of the " + Words.whole(tested)
                + " tested"
                + (favourite.equals(best)
                        ? "."
                        : ", and " + favourite.name() + " for " + Words.whole(favourite.bestFor()) + ".");
    }

    private static String profiles(Group group, Score best) {
        Overlap overlap = best.overlap();
        if (overlap == null) {
            return "";
        }
        return " A person's profile differs from the best model's nearest on " + Words.fixed(best.nearestProfile(), 1)
                + " of " + Text.count(group.design().transfer().size(), "transfer pattern") + " on average"
                + (overlap.informative()
                        ? ", and that model produces the profiles of "
                                + Words.whole(Math.round(overlap.accommodated() * overlap.people())) + " of "
                                + Words.people(overlap.people()) + "."
                        : ".");
    }

    private static String failures(Group group, Score best) {
        Outcomes outcomes = group.population(best).outcomes();
        return outcomes.members() < 0.9 * outcomes.learners()
                ? " Only " + Words.whole(outcomes.members()) + " of its " + Text.count(outcomes.learners(), "learner")
                        + " finished training, and the rest are left out."
                : "";
    }

    private static String byMeans(Group group, Score best) {
        return "The model closest to the group means is " + best.name() + ". Its share of each answer is off by "
                + Words.fixed(best.rmse(), 2) + " (root mean square)"
                + (best.transferRmse() == null
                        ? ""
                        : ", and by " + Words.fixed(best.transferRmse(), 2) + " on the transfer patterns alone")
                + (best.correlation() == null ? "" : "; the correlation is " + Words.fixed(best.correlation(), 2)) + "."
                + failures(group, best)
                + " Means cannot show whether any one person generalizes like it.";
    }

    private static String byCurves(Score best) {
        return "The model whose learning curve is closest to people's is " + best.name() + ". Its error rate is off by "
                + Words.fixed(best.curveRmse(), 3) + " a block (root mean square).";
    }
}
