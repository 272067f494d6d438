package org.generalab.report;

import org.generalab.inference.AnswerLoss;
import org.generalab.report.page.Block;
import org.generalab.report.page.Document;
import org.generalab.study.fit.Fit;
import org.generalab.study.fit.Fits;
import org.generalab.study.fit.Fitter;

/** How models were fitted, for a methods section. */
final class FitMethods {
    private FitMethods() {}

    static void write(Document document, Fits fits) {
        String sharing = switch (fits.per()) {
            case PERSON -> "separately for each person";
            case GROUP -> "with one set of parameters for each condition";
            case EXPERIMENT -> "with one set of parameters for all conditions";
        };
        document.text(switch (fits.target()) {
                    case TRIALS, TEST ->
                        "Models were fitted by maximum likelihood to every answered "
                                + (fits.target() == Fit.Target.TEST ? "test " : "") + "trial, " + sharing
                                + ". Each went through the person's own trials in order; a missed answer added no term, and test trials taught nothing.";
                    case CURVES ->
                        "Models were fitted by least squares to the mean error in each block, " + sharing
                                + ". They went through participants' own trial orders. Where training stopped at a criterion, whoever met it counted as right from then on, person or model. AIC and BIC use n ln(SSE / n).";
                    case MEANS ->
                        "Models were fitted by least squares to the share of final answers to each training and transfer pattern, "
                                + sharing + ". AIC and BIC use n ln(SSE / n).";
                }
                + " " + CHOICE + " " + search(fits.learners())
                + switch (fits.holdout()) {
                    case NONE -> "";
                    case TRANSFER ->
                        " The held-out score is for untrained patterns, after fitting to the trained ones alone.";
                    case PATTERNS ->
                        " The held-out score is fourfold cross-validation over patterns, each with all its repeats; held-out trials still taught.";
                    case PEOPLE -> " The held-out score is fourfold cross-validation over people.";
                }
                + (fits.holdout() == Fit.Holdout.NONE || fits.target().squaredError()
                        ? ""
                        : " In predicting, a lapse rate fitted to n answers was at least 2 / (n + 2)."));
        if (!fits.target().squaredError()) {
            document.text(
                    "A person's log evidence was taken as minus half the BIC. Their model is undecided unless its posterior reaches "
                            + Words.fixed(Fits.DECISIVE, 2)
                            + ", and they count as guessing if no model's evidence exceeds that of chance. Frequencies and protected exceedance follow Stephan et al. (2009) and Rigoux et al. (2014).");
        }
        document.text((fits.conditions().get(0).participants() == null
                        ? "Bands are binomial, for the number of observations behind each mean, and so ignore differences between people."
                        : "Bands are the middle 95% of " + Fit.CHECK_EXPERIMENTS
                                + " repetitions of the experiment, with the fitted model in each person's place.")
                + " The models were:");
        document.add(new Block.Bullets(fits.conditions().stream()
                .flatMap(group -> group.models().stream())
                .map(model -> model.name() + ": " + model.method())
                .distinct()
                .toList()));
    }

    static final String CHOICE =
            "Answers followed one choice rule: graded response strengths raised to the power gamma and normalized, with a share of lapses that are guesses.";

    static String search(int learners) {
        return "Parameters were found by differential evolution within the stated ranges, from " + Fitter.LEAST_STARTS
                + " to " + Fitter.MOST_STARTS
                + " independent starts, until two agreed. A model whose learners differ by chance was represented by the same "
                + Words.whole(learners) + " learners at every value (" + AnswerLoss.OUTRIGHT
                + " times as many for the likelihood of one that answers outright), and their likelihoods, or for squared errors their predictions, were averaged. Such a model was searched with fewer learners, and its best point refined with all of them by BOBYQA.";
    }
}
