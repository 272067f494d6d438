package org.generalab.report;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.generalab.comparison.ResponseProfile;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Text;
import org.generalab.report.figure.Chart;
import org.generalab.report.figure.DotPlot;
import org.generalab.report.figure.ResponseFigure;
import org.generalab.report.figure.StackedBars;
import org.generalab.report.figure.Style;
import org.generalab.report.page.Document;
import org.generalab.study.fit.Fits;

/** The report of {@code fit}. */
final class FitReport {
    private static final int MOST_PEOPLE_DRAWN = 60;
    private static final int MODELS_BESIDE_RESPONSES = 3;

    private final Document document;
    private final Fits fits;
    private final Fits.Group group;

    private FitReport(Document document, Fits fits, Fits.Group group) {
        this.document = document;
        this.fits = fits;
        this.group = group;
    }

    static Document of(Fits fits, String subject) {
        Document document = Reports.start("Which model fits " + subject + "?", fits.simulated());
        boolean several = fits.conditions().size() > 1;
        if (!fits.overall().isEmpty()) {
            document.finding("Over all conditions, " + FitFinding.ranking(fits, fits.overall()));
            document.section("All conditions");
            scores(document, fits, fits.overall(), "Models over all conditions, best first by BIC.")
                    .addAsKey();
        }
        for (Fits.Group group : fits.conditions()) {
            document.finding((several ? group.name() + ": " : "") + FitFinding.of(fits, group));
            document.section(several ? "Condition " + group.name() : "Results");
            new FitReport(document, fits, group).write(fits.overall().isEmpty());
        }
        FitMethods.write(document.section("Methods"), fits);
        return document;
    }

    private static Document.Columns<Fits.Score> scores(
            Document document, Fits fits, List<Fits.Score> models, String caption) {
        return document.table(caption, models)
                .words("Model", Fits.Score::name)
                .numbers("Parameters a fit", model -> Words.whole(model.parameters()))
                .numbers("Log-likelihood", model -> Words.fixed(model.logLikelihood(), 1))
                .numbers("SSE", model -> Words.fixed(model.sse(), 4))
                .numbers("RMSE", model -> Words.fixed(model.rmse(), 3))
                .numbers("AIC", model -> Words.fixed(model.aic(), 1))
                .numbers("BIC", model -> Words.fixed(model.bic(), 1))
                .numbers(
                        fits.target().squaredError() ? "Held-out SSE" : "Held-out log-lik.",
                        model -> Words.fixed(model.heldOut(), fits.target().squaredError() ? 4 : 1))
                .numbers("Best for", model -> models.size() > 1 ? Words.whole(model.bestFor()) : "")
                .numbers("PXP", model -> Words.fixed(model.protectedExceedance(), 3));
    }

    private static List<String> names(List<Fits.Group> groups) {
        return groups.stream()
                .flatMap(group -> group.models().stream())
                .map(Fits.Score::name)
                .distinct()
                .toList();
    }

    /** A model keeps its colour in every condition. */
    private Style style(String model) {
        return Style.of(names(fits.conditions()).indexOf(model));
    }

    private void write(boolean key) {
        Document.Columns<Fits.Score> table = scores(
                document,
                fits,
                group.models(),
                "Models" + (fits.conditions().size() > 1 ? " in " + group.name() : "")
                        + ", best first by BIC. Each is scored on the same "
                        + Text.count(group.observations(), fits.target().squaredError() ? "mean" : "answer")
                        + (group.guessing() == null
                                ? "."
                                : "; guessing has a log-likelihood of " + Words.fixed(group.guessing(), 1)
                                        + ". PXP is protected exceedance."));
        table.add(key);
        group.absent()
                .forEach(absent ->
                        document.warning(absent.model() + " is absent from " + group.name() + ": " + absent.reason()));
        if (!group.skipped().isEmpty()) {
            document.text("Left out, with no answers to fit: " + Text.some(group.skipped()) + ".");
        }
        if (group.models().isEmpty()) {
            return;
        }
        if (group.models().size() > 1) {
            heldOut();
            people();
        }
        checks();
        EstimatesPart.write(document, fits, group);
    }

    private void heldOut() {
        if (group.models().stream().allMatch(model -> model.heldOutGap() != null)) {
            DotPlot plot = new DotPlot("Held-out log-likelihood, less the best model's");
            group.models()
                    .forEach(model -> plot.add(
                            model.name(),
                            requireNonNull(model.heldOutGap()),
                            model.heldOutGapInterval(),
                            style(model.name())));
            document.figure(
                    "held-out " + group.name(),
                    "How well each model predicts " + FitFinding.heldOut(fits.holdout())
                            + ", with 95% paired bootstrap intervals over people.",
                    plot::draw);
        }
    }

    private void people() {
        if (group.people().isEmpty()) {
            return;
        }
        List<String> names = names(fits.conditions());
        Map<String, double[]> posteriors = new HashMap<>();
        group.personFits()
                .forEach(fit -> posteriors
                                .computeIfAbsent(fit.id(), unused -> new double[names.size()])[
                                names.indexOf(fit.model())] =
                        fit.posterior());
        List<StackedBars.Bar> bars = group.people().stream()
                .map(person -> new StackedBars.Bar(
                        person.id() + (person.best().equals(Fits.GUESSING) ? " (guessing)" : ""),
                        requireNonNull(posteriors.get(person.id()))))
                .sorted(Comparator.comparingDouble(bar -> Sums.of(names.size(), m -> m * bar.parts()[m])))
                .toList();
        int drawn = Math.min(MOST_PEOPLE_DRAWN, bars.size());
        document.part("Which model, for whom")
                .figure(
                        "posteriors " + group.name(),
                        "Each person's posterior over the models, from BIC and equal priors."
                                + (drawn < bars.size()
                                        ? " These " + drawn + " are evenly spaced through the sorted list."
                                        : ""),
                        () -> StackedBars.draw(
                                "Posterior probability",
                                names,
                                IntStream.range(0, drawn)
                                        .mapToObj(i -> bars.get((int) ((long) i * bars.size() / drawn)))
                                        .toList()));
        if (group.omnibusRisk() != null) {
            document.table(
                            "Random-effects selection. The probability that all models are equally common is "
                                    + Words.probability(group.omnibusRisk()) + ".",
                            group.models())
                    .words("Model", Fits.Score::name)
                    .numbers("Expected frequency", model -> Words.percent(model.frequency()))
                    .numbers("Exceedance", model -> Words.fixed(model.exceedance(), 3))
                    .numbers("Protected", model -> Words.fixed(model.protectedExceedance(), 3))
                    .add();
        }
        document.folded(
                "Each person",
                inner -> inner.table("Each person's model.", group.people())
                        .words("Participant", Fits.Person::id)
                        .words("Model", Fits.Person::best)
                        .numbers("Answers", person -> Words.whole(person.answers()))
                        .numbers("Leading posterior", person -> Words.fixed(person.posterior(), 2))
                        .add());
    }

    private void checks() {
        List<Fits.Check> checks = group.models().stream()
                .flatMap(model ->
                        group.checks().stream().filter(check -> check.model().equals(model.name())))
                .toList();
        document.part("Predictive checks");
        if (!checks.get(0).curve().isEmpty()) {
            document.figure(
                    "curves " + group.name(),
                    "Participants' learning curve, against each fitted model's mean and 95% band.",
                    () -> Chart.draw(
                            checks.stream()
                                    .map(check -> new Chart(check.model(), "Trial", "Error rate")
                                            .including(0, 0.5)
                                            .line(
                                                    "",
                                                    style(check.model()),
                                                    check.curve().stream()
                                                            .map(block -> new Chart.Point(
                                                                    block.lastTrial(),
                                                                    block.error()
                                                                            .predicted(),
                                                                    block.error()
                                                                            .interval()))
                                                            .toList())
                                            .points(
                                                    "Participants",
                                                    Style.PEOPLE,
                                                    check.curve().stream()
                                                            .map(block -> new Chart.Point(
                                                                    block.lastTrial(),
                                                                    block.error()
                                                                            .observed()))
                                                            .toList()))
                                    .toList(),
                            checks.size() == 4 ? 2 : 3));
        }
        if (!checks.get(0).responses().isEmpty()) {
            document.figure(
                    "responses " + group.name(),
                    "Participants' final answers, against the leading models' means and 95% bands.",
                    () -> ResponseFigure.draw(
                            new ResponseFigure.Series("Participants", Style.MUTED, cells(checks.get(0), true)),
                            checks.stream()
                                    .limit(MODELS_BESIDE_RESPONSES)
                                    .map(check -> new ResponseFigure.Series(
                                            check.model(), style(check.model()), cells(check, false)))
                                    .toList()));
        }
        document.table(
                        "How often the data fall outside a model's 95% band. About one in twenty would if it were true.",
                        checks)
                .words("Model", Fits.Check::model)
                .numbers(
                        "Blocks outside",
                        check -> outside(
                                check.curve().stream().map(Fits.Block::error).toList()))
                .numbers(
                        "Patterns outside",
                        check -> outside(check.responses().stream()
                                .map(Fits.Response::share)
                                .toList()))
                .numbers(
                        "Distinct profiles",
                        check -> check.distinctProfiles() == null
                                ? ""
                                : Words.withInterval(
                                        check.distinctProfiles().predicted(),
                                        check.distinctProfiles().interval(),
                                        0))
                .numbers(
                        "Participants' profiles",
                        check -> check.distinctProfiles() == null
                                ? ""
                                : Words.whole(check.distinctProfiles().observed()))
                .add();
    }

    private static String outside(List<Fits.Band> bands) {
        long judged = bands.stream().filter(Fits.Band::judged).count();
        return judged == 0 ? "" : bands.stream().filter(Fits.Band::outside).count() + " of " + judged;
    }

    private static List<ResponseProfile.Cell> cells(Fits.Check check, boolean observed) {
        return check.responses().stream()
                .map(at -> new ResponseProfile.Cell(
                        at.stimulus(),
                        at.trained(),
                        at.category(),
                        observed ? at.share().observed() : at.share().predicted(),
                        observed ? null : at.share().interval()))
                .toList();
    }
}
