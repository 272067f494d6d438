package org.generalab.report;

import static java.util.stream.Collectors.joining;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Text;
import org.generalab.report.figure.Chart;
import org.generalab.report.figure.Matrix;
import org.generalab.report.figure.Style;
import org.generalab.report.page.Block;
import org.generalab.report.page.Document;
import org.generalab.study.fit.Fit;
import org.generalab.study.simulate.Recover;
import org.generalab.study.simulate.Recovery;

/** The report of {@code recover}. */
final class RecoveryReport {
    /** A rival that wins so often is confusable. */
    private static final double CONFUSABLE = 0.2;

    private static final double WELL_RECOVERED = 0.7;
    private static final int MOST_POINTS = 300;
    private static final int MOST_PANELS = 24;

    private RecoveryReport() {}

    static Document of(Recovery recovery, String subject) {
        Document document = new Document("Can " + subject + " recover these models? (simulated data)");
        if (recovery.models().size() > 1) {
            models(document, recovery);
        }
        parameters(document, recovery);
        return document.section("Methods")
                .text(
                        "Each model generated " + Text.count(recovery.simulatedEach(), "simulated participant")
                                + ". Each " + recovery.protocol() + ". Every model was fitted to each participant's "
                                + (recovery.target() == Fit.Target.TEST ? "test " : "")
                                + "answers by maximum likelihood, and the lowest BIC won (Wilson and Collins 2019). "
                                + FitMethods.CHOICE + " " + FitMethods.search(recovery.learners())
                                + " Whole experiments are " + Words.whole(Recover.RESAMPLES) + " samples of "
                                + recovery.participants()
                                + " of one model's participants, drawn with replacement, in which the lowest summed BIC won. The models were:")
                .add(new Block.Bullets(recovery.methods()));
    }

    private static void models(Document document, Recovery recovery) {
        List<Recovery.Pair> own = recovery.pairs().stream()
                .filter(pair -> pair.generator().equals(pair.winner()))
                .toList();
        List<Recovery.Pair> lost = own.stream()
                .filter(pair -> pair.experimentShare() < Recovery.ENOUGH)
                .toList();
        String size = "With " + Text.count(recovery.participants(), "participant");
        document.finding(
                lost.isEmpty()
                        ? size + ", this design tells the models apart: even the hardest to recover wins "
                                + Words.percent(own.stream()
                                        .mapToDouble(Recovery.Pair::experimentShare)
                                        .min()
                                        .orElseThrow())
                                + " of the experiments that it generates."
                        : size + ", this design does not tell the models apart. Of the experiments that it generates, "
                                + lost.stream()
                                        .map(pair -> pair.generator() + " wins only "
                                                + Words.percent(pair.experimentShare()))
                                        .collect(joining(", and "))
                                + ".");
        List<Recovery.Pair> confused = recovery.pairs().stream()
                .filter(pair -> !pair.generator().equals(pair.winner()) && pair.share() >= CONFUSABLE)
                .toList();
        document.finding("A single participant's model is found " + Words.percent(Sums.mean(own, Recovery.Pair::share))
                + " of the time. "
                + (confused.isEmpty()
                        ? "No model is mistaken for another as often as one time in five."
                        : "These are confusable: "
                                + confused.stream()
                                        .map(pair -> pair.generator() + " is taken for " + pair.winner() + " in "
                                                + Words.percent(pair.share()))
                                        .collect(joining("; "))
                                + "."));
        document.section("Model recovery")
                .table("How often the generating model wins.", own)
                .words("Model", Recovery.Pair::generator)
                .numbers("One participant", pair -> Words.percent(pair.share()))
                .numbers("Whole experiment", pair -> Words.percent(pair.experimentShare()))
                .numbers("True when it wins", pair -> Words.percent(pair.inverseShare()))
                .addAsKey();
        document.figure(
                        "confusion",
                        "The share of each model's simulated participants that each model wins.",
                        () -> Matrix.draw("Generated by", "Won by", recovery.models(), recovery.confusion()))
                .figure(
                        "inversion",
                        "Of the participants that a model wins, the share that each model generated. A model that never wins has a blank row.",
                        () -> Matrix.draw("Won by", "Generated by", recovery.models(), recovery.inversion()))
                .figure(
                        "experiments",
                        "The share of each model's whole experiments that each model wins.",
                        () -> Matrix.draw("Generated by", "Won by", recovery.models(), recovery.experimentConfusion()));
    }

    private static void parameters(Document document, Recovery recovery) {
        List<Recovery.Recovered> all = recovery.parameters();
        if (all.isEmpty()) {
            document.finding("No parameter was free.");
            return;
        }
        List<String> poor = all.stream()
                .filter(one -> one.correlation() == null || one.correlation() < WELL_RECOVERED)
                .map(one -> one.model() + " " + one.parameter())
                .toList();
        document.finding((all.size() - poor.size()) + " of " + Text.count(all.size(), "parameter")
                + " can be recovered, with a correlation of at least " + Words.fixed(WELL_RECOVERED, 1)
                + " between true and fitted values."
                + (poor.isEmpty() ? "" : " Do not interpret one person's estimate of: " + Text.some(poor) + "."));
        document.section("Parameter recovery")
                .table(
                        "Fitted against true values. A parameter with a log-uniform range is correlated on logarithms.",
                        all)
                .words("Model", Recovery.Recovered::model)
                .words("Parameter", Recovery.Recovered::parameter)
                .numbers("Correlation", one -> Words.fixed(one.correlation(), 2))
                .numbers("At a bound", one -> Words.percent(one.shareAtBound()))
                .addAsKey();
        for (String model : recovery.models()) {
            List<Recovery.Recovered> own = all.stream()
                    .filter(one -> one.model().equals(model))
                    .limit(MOST_PANELS)
                    .toList();
            if (!own.isEmpty()) {
                document.figure(
                        "parameters " + model,
                        model + ": fitted against true values, for up to " + MOST_POINTS
                                + " simulated participants. The line is equality.",
                        () -> Chart.draw(
                                own.stream().map(one -> panel(recovery, one)).toList(), 3));
            }
        }
    }

    private static Chart panel(Recovery recovery, Recovery.Recovered one) {
        List<Chart.Point> points = recovery.estimates().stream()
                .filter(estimate -> estimate.model().equals(one.model())
                        && estimate.parameter().equals(one.parameter()))
                .limit(MOST_POINTS)
                .map(estimate -> new Chart.Point(estimate.generated(), estimate.fitted()))
                .toList();
        DoubleSummaryStatistics range = points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                .summaryStatistics();
        Chart chart = new Chart(one.parameter(), "True", "Fitted")
                .line(
                        "",
                        Style.MUTED,
                        List.of(
                                new Chart.Point(range.getMin(), range.getMin()),
                                new Chart.Point(range.getMax(), range.getMax())))
                .points("", Style.of(recovery.models().indexOf(one.model())), points);
        return one.logarithmic() ? chart.logX().logY() : chart;
    }
}
