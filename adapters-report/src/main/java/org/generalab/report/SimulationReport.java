package org.generalab.report;

import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Text;
import org.generalab.report.figure.Chart;
import org.generalab.report.figure.ResponseFigure;
import org.generalab.report.figure.Style;
import org.generalab.report.page.Block;
import org.generalab.report.page.Document;
import org.generalab.study.simulate.Simulate;

/** The report of {@code simulate}. */
final class SimulationReport {
    private SimulationReport() {}

    static Document of(Simulate.Summary summary, String subject) {
        Document document = Reports.start("Models as participants in " + subject, true)
                .finding("There are " + Text.count(summary.participants(), "simulated participant") + ", with "
                        + Text.count(summary.trials(), "trial") + " in all. Each " + summary.protocol() + ".");
        List<Simulate.Source> models = summary.models();
        document.section("What they did")
                .table("Each model's participants. The last block is the last that half of them reached.", models)
                .words("Model", Simulate.Source::name)
                .numbers("Participants", model -> Words.whole(model.participants()))
                .numbers(
                        "Error in the last block",
                        model -> model.curve().stream()
                                .filter(block -> 2 * block.learners() >= model.participants())
                                .reduce((earlier, later) -> later)
                                .map(block -> Words.percent(block.error()))
                                .orElse(""))
                .numbers(
                        "Distinct profiles",
                        model -> model.distinctProfiles() == 0 ? "" : Words.whole(model.distinctProfiles()))
                .addAsKey();
        if (!models.get(0).curve().isEmpty()) {
            Chart curves = new Chart("", "Trial", "Error rate").including(0, 0.5);
            IntStream.range(0, models.size())
                    .forEach(m -> curves.line(
                            models.get(m).name(),
                            Style.of(m),
                            models.get(m).curve().stream()
                                    .map(block -> new Chart.Point(block.lastTrial(), block.error(), block.interval()))
                                    .toList()));
            document.figure(
                    "learning-curves", "Simulated learning curves, with bands of ±1.96 standard errors.", curves::draw);
        }
        if (!models.get(0).responseProfile().isEmpty()) {
            List<ResponseFigure.Series> series = IntStream.range(0, models.size())
                    .mapToObj(m -> new ResponseFigure.Series(
                            models.get(m).name(), Style.of(m), models.get(m).responseProfile()))
                    .toList();
            document.figure(
                    "response-profiles",
                    "Simulated answers in the final test.",
                    () -> ResponseFigure.draw(null, series));
        }
        return document.section("Methods")
                .text(
                        FitMethods.CHOICE
                                + " A learner whose weights overflowed was drawn again. The run folder's tables/parameters.csv has each participant's values. The models were:")
                .add(new Block.Bullets(
                        models.stream().map(Simulate.Source::method).toList()));
    }
}
