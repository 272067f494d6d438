package org.generalab.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.generalab.experiment.Stimulus;
import org.generalab.report.figure.ResponseFigure;
import org.generalab.report.figure.Style;
import org.generalab.report.page.Document;
import org.generalab.study.Layout;
import org.generalab.study.enumerate.Enumeration;
import org.generalab.study.reproduce.Pavel1988;
import org.generalab.study.reverse.Reversals;

/** The report of {@code reproduce pavel1988}. */
final class PavelReport {
    private PavelReport() {}

    static Document of(Pavel1988 paper) {
        Enumeration experiment = paper.experiment();
        List<Enumeration.Weighted> weightings =
                requireNonNull(experiment.reach()).weightings();
        Reversals.ByStart recovered = paper.reversal().recovered();
        Document document = new Document("Pavel, Gluck & Henkle (1988), reproduced")
                .finding(ClaimsPart.tally(paper.claims())
                        + " Those need the paper's 78 participants, who were never published.")
                .finding(
                        "The paper's 8 profiles are not a property of the minimal networks: over all their weights, the "
                                + experiment.solutions() + " solutions reach " + experiment.reachableProfiles()
                                + " of the 256 profiles.")
                .finding("The paper left optimal initial states open. With each of the "
                        + paper.reversal().profiles() + " profiles as the target, ours end at it in "
                        + Words.percent(recovered.optimized()) + " of fresh replays; plain reversed learning does in "
                        + Words.percent(recovered.reversed()) + ", and random weights in "
                        + Words.percent(recovered.random())
                        + ". That shows that such states exist, and predicts nothing.");
        ClaimsPart.table(document, paper.claims());
        document.section("The paper's figures");
        document.figure(
                "solutions",
                "The paper's Figure 1: the share of random hidden layers that solve each task. Larger sizes are estimates, with 95% intervals.",
                () -> EnumerationReport.shares(
                        Map.of("3-bit parity", paper.parity(), "the experiment's task", experiment)));
        document.table(
                        "The paper's Figure 2: the patterns.",
                        Stream.concat(experiment.design().categories().stream(), Stream.of("transfer"))
                                .toList())
                .words("Category", label -> label)
                .words(
                        "Patterns",
                        label -> (label.equals("transfer")
                                        ? experiment.design().transfer().stream()
                                        : experiment.design().training().stream()
                                                .filter(item -> item.category().equals(label))
                                                .map(Layout.Taught::stimulus))
                                .map(Stimulus::toString)
                                .collect(joining(" ")))
                .add();
        document.figure(
                "xor",
                "The paper's Figure 3A: the response profile of the XOR solution.",
                () -> ResponseFigure.draw(
                        new ResponseFigure.Series("XOR of x3 and x4", Style.MUTED, paper.xor()), List.of()));
        document.figure(
                "response-profiles",
                "The paper's Figure 3B: the minimal networks' response profiles. The bars are not the paper's participants, but the published means of Medin et al. (1982), who studied the same patterns without trial-by-trial feedback.",
                () -> ResponseFigure.draw(
                        new ResponseFigure.Series(
                                "Medin et al.'s (1982) participants", Style.PEOPLE, paper.publishedMeans()),
                        EnumerationReport.series(weightings)));
        EnumerationReport.trees(document, experiment, weightings, "The networks' half of the paper's Figure 4. ");
        document.text(
                "The human half of Figure 4, and Figure 5, cannot be drawn without the participants. compare draws both for any data that have them.");
        document.section("Why not 8 profiles");
        List<Pavel1988.Pick> picks = paper.onePerSolution();
        document.text(
                "A solution fixes its hidden units on the training patterns only. Many weight vectors make the same split and differ on the transfer patterns, so a solution has many profiles. A count of 8 can only come from taking one vector for each solution, "
                        + "such as the one a linear program returns, and then it describes that choice. Taking one at random gave "
                        + picks.get(0).distinctProfiles() + " to "
                        + picks.get(picks.size() - 1).distinctProfiles()
                        + " distinct profiles; keeping all those with the smallest integer weights gives "
                        + weightings.get(1).distinctProfiles() + "; keeping all gives "
                        + weightings.get(0).distinctProfiles()
                        + ". So the small overlap that the paper found with people says little about which profiles minimal networks can give. The XOR profile is among them:");
        EnumerationReport.witness(
                document,
                experiment.witnesses().get(0),
                experiment.design().categories().get(0));
        EnumerationReport.rules(document, experiment);
        document.section("Reversed learning")
                .figure(
                        "recovery",
                        "Every possible profile as the target of "
                                + paper.reversal().model() + ", with "
                                + paper.reversal().wrongInitialAnswers() + " of the 8 initial answers wrong and "
                                + paper.reversal().replays()
                                + " replays each. The targets are constructed; no person's data enter.",
                        () -> ReversalReport.plot(recovered));
        return document.section("Methods")
                .text(EnumerationReport.METHOD)
                .text(ReversalReport.METHOD)
                .text(
                        "The paper: Pavel, M., Gluck, M. A., & Henkle, V. (1988). Constraints on adaptive networks for modeling human generalization. Advances in Neural Information Processing Systems, 1, 2-10. Where it gives no number, the threshold of a test is ours.");
    }
}
