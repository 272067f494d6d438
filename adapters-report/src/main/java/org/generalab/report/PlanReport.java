package org.generalab.report;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import org.generalab.comparison.ResponseProfile;
import org.generalab.experiment.Text;
import org.generalab.learning.ChoiceRule;
import org.generalab.report.figure.Chart;
import org.generalab.report.figure.DotPlot;
import org.generalab.report.figure.ResponseFigure;
import org.generalab.report.figure.Style;
import org.generalab.report.page.Block;
import org.generalab.report.page.Document;
import org.generalab.study.simulate.Plan;
import org.generalab.study.simulate.Proposal;

/** The report of {@code plan}. */
final class PlanReport {
    private static final int MOST_PATTERNS_DRAWN = 24;

    private PlanReport() {}

    static Document of(Proposal plan, String subject) {
        Document document = new Document("Which experiment best tells these models apart?");
        Proposal.Appraisal proposed = plan.proposed();
        document.finding((plan.keepsTraining()
                        ? "Keep the training set of " + subject + " ("
                                + proposed.design().describeTraining() + ")"
                        : "Train on " + proposed.design().describeTraining())
                + ". Test on those"
                + (proposed.design().transfer().isEmpty()
                        ? ""
                        : proposed.design().transfer().stream()
                                .map(String::valueOf)
                                .collect(joining(" ", ", and on ", "")))
                + ". One person's test carries "
                + Words.fixed(proposed.bits(), 2) + " of the " + Words.fixed(plan.mostBits(), 2)
                + " bits that would identify their model. " + needed(proposed));
        if (!plan.keepsTraining()) {
            document.finding("The training set of " + subject + ", with its own best transfer patterns, gives "
                    + Words.fixed(plan.given().bits(), 2) + " bits. " + needed(plan.given()));
        }
        document.warning(
                "These figures come from simulated participants, who all follow one model, and lapse at any rate from never to always. People may follow several. To plan for fit instead, give the design to recover.");
        document.section("The proposal");
        appraisal(document, plan, proposed, "proposed");
        if (plan.searched() > 1) {
            document.section("Training sets")
                    .table(
                            "The best of " + Text.count(plan.searched(), "training set") + ", and the given one.",
                            plan.trainingSets())
                    .words("Training set", finalist -> finalist.training() + (finalist.given() ? " (given)" : ""))
                    .numbers("Bits", finalist -> Words.fixed(finalist.bits(), 3))
                    .add();
        }
        if (!plan.keepsTraining()) {
            appraisal(document.section("If you keep your training set"), plan, plan.given(), "given");
        }
        return document.section("Methods")
                .text(
                        "The value of a set of test patterns is the mutual information between the model, with equal priors, and one person's whole profile of single answers to them. Patterns were added one at a time, each the best with those before. The value of a training set is the same information in the whole test, training patterns and repeats included, estimated from simulated people. "
                                + "Training sets kept the number of items in each category, presented equally often, and were distinct up to reordering and flipping binary features. Random sets, and then neighbours of the best, were screened on up to "
                                + Plan.SCREENING_LEARNERS
                                + " learners a model. The finalists were compared on " + Words.whole(plan.learners())
                                + ", and the figures for the two designs come from further learners. This search need not find the very best set.")
                .text("For the number of participants, each model generated " + Words.whole(Plan.SIMULATED)
                        + " simulated ones. Each " + plan.protocol()
                        + ". Their test answers were scored by log evidence, as compare scores them, and summed over "
                        + Words.whole(Plan.SIMULATED) + " samples of each size. " + FitMethods.CHOICE
                        + " Unless given, gamma was " + ChoiceRule.GAMMA.prior() + ", and the lapse rate "
                        + ChoiceRule.LAPSE.prior() + ". The models were:")
                .add(new Block.Bullets(plan.methods()));
    }

    private static String needed(Proposal.Appraisal appraisal) {
        return appraisal.participants() == null
                ? "Even " + Plan.MOST_PARTICIPANTS
                        + " participants would not recover every model in 80% of experiments: these models are confusable here."
                : "With " + Text.count(appraisal.participants(), "participant")
                        + ", compare finds each model in at least 80% of the experiments that it generates.";
    }

    private static void appraisal(Document document, Proposal plan, Proposal.Appraisal appraisal, String name) {
        Document.Columns<Proposal.Ranked> table = document.table(
                        "The transfer patterns to test, in order of choice. These bits are for one answer to each; the whole test also repeats them, and asks about the training patterns.",
                        appraisal.patterns().stream()
                                .filter(pattern -> pattern.bitsSoFar() != null)
                                .toList())
                .words("Pattern", pattern -> pattern.stimulus().toString())
                .numbers("Bits alone", pattern -> Words.fixed(pattern.bitsAlone(), 3))
                .numbers("With those above", pattern -> Words.fixed(pattern.bitsSoFar(), 3));
        table.add(name.equals("proposed"));
        DotPlot alone = new DotPlot("Bits in one answer").including(0);
        appraisal.patterns().stream()
                .sorted(Comparator.comparingDouble(Proposal.Ranked::bitsAlone).reversed())
                .limit(MOST_PATTERNS_DRAWN)
                .forEach(pattern -> alone.add(
                        pattern.stimulus().toString(),
                        pattern.bitsAlone(),
                        null,
                        pattern.bitsSoFar() == null ? Style.MUTED : Style.of(0)));
        List<ResponseFigure.Series> series = plan.models().stream()
                .map(model -> new ResponseFigure.Series(
                        model,
                        Style.of(plan.models().indexOf(model)),
                        appraisal.predictions().stream()
                                .filter(at -> at.model().equals(model))
                                .map(at -> new ResponseProfile.Cell(
                                        at.stimulus(), at.trained(), at.category(), at.probability(), null))
                                .toList()))
                .toList();
        Chart power =
                new Chart("", "Participants", "Share of experiments won").logX().including(0, 1);
        plan.models()
                .forEach(model -> power.line(
                        model,
                        Style.of(plan.models().indexOf(model)),
                        appraisal.power().stream()
                                .filter(at -> at.model().equals(model))
                                .map(at -> new Chart.Point(at.participants(), at.recovered()))
                                .toList()));
        if (appraisal.participants() != null) {
            power.rule(appraisal.participants(), "n = " + appraisal.participants());
        }
        if (!appraisal.patterns().isEmpty()) {
            document.figure(
                    name + " patterns",
                    "The untrained patterns that tell most on their own; chosen ones are blue squares. A pattern that tells little alone can tell much beside others.",
                    alone::draw);
        }
        document.figure(
                        name + " predictions",
                        "Each model's mean prediction. Models with like means can still differ in their whole profiles.",
                        () -> ResponseFigure.draw(null, series))
                .figure(name + " power", "How often each model wins the experiments that it generates.", power::draw);
    }
}
