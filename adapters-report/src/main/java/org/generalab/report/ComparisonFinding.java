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
            case LOG_EVIDENCE -> byEvidence(group, group.models().get(0), requireNonNull(group.baselines()));
            case RMSE -> byMeans(group, group.models().get(0));
            case CURVE_RMSE -> byCurves(group.models().get(0));
            case NONE ->
                group.models().isEmpty()
                        ? "None of the models can take this design."
                        : "No model could be compared: either none of their learners finished training, or there are no answers to compare them with.";
        };
    }

    private static String byEvidence(Group group, Score best, Baselines baselines) {
        double evidence = requireNonNull(best.logEvidence());
        double others = Objects.requireNonNullElse(baselines.otherPeople(), evidence);
        String verdict = switch (group.verdict()) {
            case NO_BETTER_THAN_GUESSING ->
                "No. No model predicts these people's test answers better than guessing does.";
            case WORSE_THAN_OTHER_PEOPLE ->
                "Only in part. The best model predicts these people's test answers better than guessing (by "
                        + Words.whole(evidence - baselines.guessing())
                        + " nats of log evidence), but worse than the other participants' own profiles do (by "
                        + Words.fixed(others - evidence, others - evidence < 10 ? 1 : 0)
                        + "), so people share something that it lacks.";
            case AS_GOOD_AS_OTHER_PEOPLE ->
                "Broadly, yes. The best model predicts these people's test answers better than guessing (by "
                        + Words.whole(evidence - baselines.guessing())
                        + " nats of log evidence), and at least as well as the other participants' own profiles do.";
            case BETTER_THAN_GUESSING, UNDETERMINED ->
                "The best model predicts this person's test answers better than guessing (by "
                        + Words.whole(evidence - baselines.guessing()) + " nats of log evidence).";
        };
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
        return verdict + winner + profiles(group, best, tested) + failures(group, best);
    }

    private static String personByPerson(Group group, Score best, int tested) {
        Score favourite = Collections.max(
                group.models(), Comparator.comparingInt(score -> Objects.requireNonNullElse(score.bestFor(), 0)));
        return " Person by person, it comes first for " + Words.whole(best.bestFor()) + " of the " + tested + " tested"
                + (favourite.equals(best)
                        ? "."
                        : ", and " + favourite.name() + " for " + Words.whole(favourite.bestFor()) + ".");
    }

    private static String profiles(Group group, Score best, int tested) {
        Overlap overlap = best.overlap();
        if (overlap == null) {
            return "";
        }
        return " A person's profile differs from that model's nearest on " + Words.fixed(best.nearestProfile(), 1)
                + " of " + Text.count(group.design().transfer().size(), "transfer pattern") + " on average"
                + (overlap.informative()
                        ? ", and the model produces the profiles of " + Math.round(overlap.accommodated() * tested)
                                + " of the " + tested + "."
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
