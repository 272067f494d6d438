package org.generalab.report;

import java.util.List;
import java.util.Set;
import org.generalab.comparison.Census;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;
import org.generalab.report.figure.Chart;
import org.generalab.report.figure.ResponseFigure;
import org.generalab.report.figure.Style;
import org.generalab.report.figure.TreeFigure;
import org.generalab.report.page.Document;
import org.generalab.study.Outcomes;
import org.generalab.study.describe.Train;

/** The report of {@code train}. */
final class TrainingReport {
    private TrainingReport() {}

    static Document of(Train.Outcome trained, String subject) {
        Document document = new Document(trained.model() + " trained on " + subject);
        Outcomes outcomes = trained.outcomes();
        if (outcomes.members() == 0) {
            document.warning(
                    Words.outcomes(outcomes)
                            + (outcomes.diverged() > 0
                                    ? " Their weights overflowed: lower the rate."
                                    : " The model may be unable to learn this design: try more hidden units, another rate or a higher max-epochs."));
            return document.section("Methods").text(trained.method());
        }
        document.finding(Words.outcomes(outcomes)
                + (outcomes.meanEpochs() == null
                        ? ""
                        : " Those that finished took " + Words.fixed(outcomes.meanEpochs(), 1) + " epochs on average.")
                + " Their mean squared error on the training patterns is " + Words.fixed(trained.meanSquaredError(), 4)
                + ".");
        List<Stimulus> transfer = trained.design().transfer();
        if (!transfer.isEmpty()) {
            document.finding("They give " + Text.count(trained.distinctProfiles(), "generalization profile")
                    + " over the transfer patterns " + Text.some(transfer) + ".");
            document.section("Generalization profiles");
            document.table(
                            "The commonest profiles.",
                            trained.profiles().stream().limit(20).toList())
                    .words("Profile", share -> share.profile().toString())
                    .numbers("Share", share -> Words.percent(share.share()))
                    .addAsKey();
            document.figure(
                    "profiles",
                    "The commonest profiles, clustered by average linkage.",
                    () -> TreeFigure.draw(
                            List.of(ProfilesReport.panel(
                                    trained.model(),
                                    Census.dendrogram(trained.profiles().stream()
                                            .limit(TreeFigure.MOST_ROWS)
                                            .toList()))),
                            transfer,
                            Set.of()));
        }
        document.section("Response profile")
                .figure(
                        "response-profile",
                        "The share of learners whose strongest answer is each category, with 95% intervals.",
                        () -> ResponseFigure.draw(
                                new ResponseFigure.Series(trained.model(), Style.MUTED, trained.responseProfile()),
                                List.of()));
        if (!trained.learningCurve().isEmpty()) {
            document.section("Learning curve")
                    .figure(
                            "learning-curve",
                            "Mean squared error during each epoch, over the learners that finished. One that has stopped keeps the error of its last epoch.",
                            () -> new Chart("", "Epoch", "Mean squared error")
                                    .logX()
                                    .including(0)
                                    .line(
                                            trained.model(),
                                            Style.of(0),
                                            trained.learningCurve().stream()
                                                    .map(point -> new Chart.Point(
                                                            (double) point.epoch(), point.meanSquaredError()))
                                                    .toList())
                                    .draw());
        }
        return document.section("Methods")
                .text(
                        trained.method() + " In all there were " + Text.count(trained.presentations(), "presentation")
                                + ". Learners that diverged or never reached the criterion are counted, and left out of every average.");
    }
}
