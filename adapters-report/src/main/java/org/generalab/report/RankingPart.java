package org.generalab.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.generalab.comparison.Interval;
import org.generalab.comparison.Overlap;
import org.generalab.experiment.Text;
import org.generalab.report.figure.DotPlot;
import org.generalab.report.figure.Style;
import org.generalab.report.page.Block;
import org.generalab.report.page.Document;
import org.generalab.study.Absent;
import org.generalab.study.Outcomes;
import org.generalab.study.compare.Comparison;
import org.generalab.study.compare.Comparison.Baselines;
import org.generalab.study.compare.Comparison.Group;
import org.generalab.study.compare.Comparison.Score;
import org.jspecify.annotations.Nullable;

/** The tables and the figure that rank one condition's models. */
record RankingPart(Document document, Group group, String suffix) {
    void write() {
        document.part("Ranking");
        ranking("Models" + suffix + ", best first", group.models(), group.baselines())
                .addAsKey();
        if (group.baselines() != null) {
            evidenceFigure(group.baselines());
        }
        Comparison.Ranking learners = group.learnersOnly();
        if (learners != null) {
            ranking(
                            "The same on only the " + Words.people(learners.participants())
                                    + " who met the learning criterion",
                            learners.models(),
                            learners.baselines())
                    .add();
        }
        if (group.baselines() != null) {
            document.table(
                            "Response profiles" + suffix + ", with 95% intervals over participants.",
                            group.models().stream()
                                    .filter(score -> score.rmse() != null)
                                    .toList())
                    .words("Model", Score::name)
                    .numbers("RMSE", score -> Words.withInterval(score.rmse(), score.rmseInterval(), 3))
                    .numbers("On transfer alone", score -> Words.fixed(score.transferRmse(), 3))
                    .numbers(
                            "Correlation",
                            score -> Words.withInterval(score.correlation(), score.correlationInterval(), 2))
                    .add();
        }
        overlap();
        document.table(
                        "What became of each model's learners" + suffix
                                + ". Only those that finished count in any measure.",
                        group.populations().stream()
                                .filter(model -> !model.exact())
                                .toList())
                .words("Model", Comparison.ModelPopulation::model)
                .numbers("Learners", model -> Words.whole(model.outcomes().learners()))
                .numbers("Finished", model -> Words.whole(model.outcomes().members()))
                .numbers(
                        "Never reached criterion",
                        model -> Words.whole(model.outcomes().neverReachedCriterion()))
                .numbers("Diverged", model -> Words.whole(model.outcomes().diverged()))
                .numbers("Mean epochs", model -> Words.whole(model.outcomes().meanEpochs()))
                .add();
        Map<String, String> byReason = group.absent().stream()
                .collect(Collectors.groupingBy(
                        Absent::reason, LinkedHashMap::new, Collectors.mapping(Absent::model, joining(" and "))));
        List<String> absences = byReason.entrySet().stream()
                .map(reason -> "Absent" + suffix + ": " + reason.getValue() + ", because " + reason.getKey())
                .toList();
        absences.forEach(document::text);
        if (suffix.isEmpty() && !absences.isEmpty()) {
            document.add(new Block.Terminal(absences));
        }
    }

    private Document.Columns<Score> ranking(String caption, List<Score> scores, @Nullable Baselines baselines) {
        boolean means = group.participants() == null;
        String against = baselines == null
                ? ""
                : " (log evidence of guessing " + Words.fixed(baselines.guessing(), 1)
                        + (baselines.otherPeople() == null
                                ? ""
                                : "; of the other people's profiles " + Words.fixed(baselines.otherPeople(), 1))
                        + ")";
        return document.table(
                        caption + against + ". "
                                + (baselines == null
                                        ? "Lower RMSE is better."
                                        : "Higher log evidence is better; ± is its Monte Carlo error, and = marks a tie for first place. Nearest is the mean distance from a person to the model's closest profile."),
                        scores)
                .words("Model", Score::name)
                .numbers(
                        "Log evidence",
                        score -> score.logEvidence() == null
                                ? ""
                                : (score.tiedWithBest()
                                                        && scores.stream()
                                                                        .filter(Score::tiedWithBest)
                                                                        .count()
                                                                > 1
                                                ? "= "
                                                : "")
                                        + Words.fixed(score.logEvidence(), 1)
                                        + (score.logEvidenceError() == null
                                                ? ""
                                                : " ± " + Words.fixed(score.logEvidenceError(), 1)))
                .numbers("Untrained alone", score -> Words.fixed(score.transferLogEvidence(), 1))
                .numbers("Best for", score -> Words.whole(score.bestFor()))
                .numbers(
                        "Nearest",
                        score -> score.nearestProfile() == null
                                ? ""
                                : Words.fixed(score.nearestProfile(), 1) + " of "
                                        + group.design().transfer().size())
                .numbers("RMSE", score -> Words.fixed(score.rmse(), 3))
                .numbers("On transfer", score -> means ? Words.fixed(score.transferRmse(), 3) : "")
                .numbers("Correlation", score -> means ? Words.fixed(score.correlation(), 2) : "")
                .numbers("Curve RMSE", score -> Words.fixed(score.curveRmse(), 3))
                .numbers("Finished", score -> {
                    Outcomes outcomes = group.population(score).outcomes();
                    return group.population(score).exact()
                            ? "exact"
                            : outcomes.members() == 0
                                    ? "none"
                                    : Words.percent((double) outcomes.members() / outcomes.learners());
                });
    }

    private void evidenceFigure(Baselines baselines) {
        DotPlot plot = new DotPlot("Log evidence (higher is better)");
        if (baselines.otherPeople() != null) {
            plot.add("The other people's profiles", baselines.otherPeople(), null, Style.PEOPLE);
        }
        for (Score score : group.models()) {
            if (score.logEvidence() != null) {
                double margin = 2 * Objects.requireNonNullElse(score.logEvidenceError(), 0.0);
                plot.add(
                        score.name(),
                        score.logEvidence(),
                        new Interval(score.logEvidence() - margin, score.logEvidence() + margin),
                        ConditionSection.style(group, score.name()));
            }
        }
        plot.add("Guessing", baselines.guessing(), null, Style.MUTED);
        document.figure(
                "evidence" + suffix,
                "Log evidence for the same " + Text.count(baselines.trials(), "test answer") + suffix
                        + ", ± two Monte Carlo errors.",
                plot::draw);
    }

    private void overlap() {
        List<Score> scores =
                group.models().stream().filter(score -> score.overlap() != null).toList();
        if (scores.isEmpty()) {
            return;
        }
        Function<Score, Overlap> of = score -> requireNonNull(score.overlap());
        Overlap any = of.apply(scores.get(0));
        document.table(
                        (any.informative() ? "" : "Uninformative with this many transfer patterns. ")
                                + "Overlap with people's " + Text.count(any.humanProfiles(), "fully decided profile")
                                + suffix
                                + ". Lower g-distance is better. A sampled set of profiles may miss rare ones.",
                        scores)
                .words("Model", Score::name)
                .numbers(
                        "Profiles",
                        score -> Words.whole(of.apply(score).modelProfiles())
                                + (group.population(score).exact() ? " exact" : " sampled"))
                .numbers("Shared", score -> Words.whole(of.apply(score).shared()))
                .numbers("By chance", score -> Words.fixed(of.apply(score).expected(), 2))
                .numbers("p", score -> Words.probability(of.apply(score).chance()))
                .numbers(
                        "People matched", score -> Words.percent(of.apply(score).accommodated()))
                .numbers("g-distance", score -> Words.fixed(score.gDistance(), 3))
                .add();
    }
}
