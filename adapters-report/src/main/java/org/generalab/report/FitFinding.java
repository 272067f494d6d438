package org.generalab.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.generalab.comparison.Interval;
import org.generalab.experiment.Text;
import org.generalab.study.fit.Fit;
import org.generalab.study.fit.Fits;

/** A fit's conclusion for one condition, in plain words. */
final class FitFinding {
    private FitFinding() {}

    static String of(Fits fits, Fits.Group group) {
        if (group.models().isEmpty()) {
            return "No model could be fitted.";
        }
        Fits.Score best = group.models().get(0);
        StringJoiner text = new StringJoiner(" ").add(ranking(fits, group.models()));
        if (group.guessing() != null && -best.bic() / 2 <= group.guessing()) {
            text.add("Once its parameters are paid for, it does no better than guessing.");
        }
        if (group.guessing() != null
                && fits.holdout() != Fit.Holdout.TRANSFER
                && group.models().stream()
                        .allMatch(model -> model.heldOut() != null && model.heldOut() <= group.guessing())) {
            text.add("No model predicts " + heldOut(fits.holdout()) + " better than guessing does.");
        }
        if (best.flags().saturated() > 0) {
            text.add(best.name() + " has a parameter for every observation, so its fit is no evidence for it.");
        } else if (best.flags().neverLearns() > 0) {
            text.add("In " + best.flags().neverLearns() + " of "
                    + Text.count(best.flags().fits(), "fit") + ", " + best.name()
                    + " never learns the training patterns.");
        }
        if (group.models().size() > 1 && !group.people().isEmpty()) {
            text.add(people(group));
        }
        group.checks().stream()
                .filter(check -> check.model().equals(best.name()))
                .findFirst()
                .ifPresent(check -> {
                    long bands = check.bands().filter(Fits.Band::judged).count();
                    long outside = check.bands().filter(Fits.Band::outside).count();
                    if (bands > 0) {
                        text.add("When " + best.name() + " is simulated freely, " + outside + " of "
                                + Text.count(bands, "measure") + " of the data fall outside its 95% bands"
                                + (check.fails() ? ", so it misses something that these participants do." : "."));
                    }
                });
        return text.toString();
    }

    /** Who is best by BIC and on held-out data. */
    static String ranking(Fits fits, List<Fits.Score> models) {
        Fits.Score best = models.get(0);
        String measure = best.sse() != null
                ? "SSE " + Words.significant(best.sse()) + ", RMSE " + Words.fixed(best.rmse(), 3)
                : "log-likelihood " + Words.fixed(best.logLikelihood(), 1);
        if (models.size() == 1) {
            return best.name() + " fits with " + measure + ", and " + Text.count(best.parameters(), "free parameter")
                    + ".";
        }
        double gap = models.get(1).bic() - best.bic();
        Fits.Score byAic = Collections.min(models, Comparator.comparingDouble(Fits.Score::aic));
        String text = best.name() + " is best by BIC (" + measure + "), " + (gap < Fits.CLEAR_GAP ? "but only " : "")
                + Words.fixed(gap, 1) + " points ahead of " + models.get(1).name()
                + (gap < Fits.CLEAR_GAP ? ", which is too close to call." : ".")
                + (best.aic() - byAic.aic() < Fits.CLEAR_GAP
                        ? ""
                        : " That depends on the price of a parameter: AIC, which charges less, prefers " + byAic.name()
                                + ".")
                + models.stream()
                        .filter(model -> model.mayOvertake(best))
                        .map(model -> " The likelihood of " + model.name()
                                + " is still rising with --learners, by enough to close the gap.")
                        .collect(joining());
        List<Fits.Score> predicting = models.stream()
                .filter(model -> model.heldOut() != null)
                .sorted(Comparator.comparingDouble(model ->
                        requireNonNull(model.heldOut()) * (fits.target().squaredError() ? 1 : -1)))
                .toList();
        if (predicting.size() < 2) {
            return text;
        }
        Interval next = predicting.get(1).heldOutGapInterval();
        return text + " "
                + predicting.get(0).name() + (predicting.get(0).equals(best) ? " also" : "") + " predicts "
                + heldOut(fits.holdout()) + " best"
                + (next != null && next.high() >= 0
                        ? ", though not reliably better than "
                                + predicting.get(1).name()
                        : "")
                + ".";
    }

    static String heldOut(Fit.Holdout holdout) {
        return switch (holdout) {
            case PATTERNS -> "held-out patterns";
            case PEOPLE -> "held-out people";
            case TRANSFER -> "transfer from training";
            case NONE -> "nothing";
        };
    }

    private static String people(Fits.Group group) {
        Map<String, Long> counts = group.people().stream()
                .collect(Collectors.groupingBy(Fits.Person::best, TreeMap::new, Collectors.counting()));
        String tally = counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(entry -> entry.getKey() + " " + Words.whole(entry.getValue()))
                .collect(joining(", "));
        return "Person by person, of " + Words.people(group.people().size()) + ": " + tally + "."
                + group.models().stream()
                        .filter(model -> model.protectedExceedance() != null)
                        .max(Comparator.comparingDouble(model -> requireNonNull(model.protectedExceedance())))
                        .map(model -> (requireNonNull(model.protectedExceedance()) >= Fits.CLEARLY_COMMONEST
                                        ? " The commonest model is "
                                        : " No model is clearly the commonest; the likeliest is ")
                                + model.name() + " (protected exceedance " + Words.fixed(model.protectedExceedance(), 3)
                                + ").")
                        .orElse("");
    }
}
