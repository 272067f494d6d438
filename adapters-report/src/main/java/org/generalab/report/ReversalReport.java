package org.generalab.report;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.generalab.experiment.Text;
import org.generalab.report.figure.DotPlot;
import org.generalab.report.figure.Style;
import org.generalab.report.figure.WeightFigure;
import org.generalab.report.page.Document;
import org.generalab.reversed.Replays;
import org.generalab.reversed.Reversal;
import org.generalab.reversed.Reversal.Start;
import org.generalab.study.reverse.InitialWeights;
import org.generalab.study.reverse.Reversals;
import org.jspecify.annotations.Nullable;

/** The report of {@code reverse}. */
final class ReversalReport {
    static final String METHOD =
            "Phase 1 trains a network on the training and transfer patterns towards a person's final answers. Phase 2 trains it on the training patterns towards their earliest answers, and stops after the first epoch at which it gives them. "
                    + "Phase 3, a replay, adds Gaussian noise of SD " + Text.plain(Replays.NOISE)
                    + " to those weights and trains on the true categories in a fresh order. A replay recovers the person only if it reaches the criterion and ends on every decided cell of their profile; "
                    + "a network that cannot be made to give the initial answers recovers nothing. Optimized weights are the best of a search among weights that give the initial answers and have a root mean square of at most "
                    + Text.plain(Reversal.LARGEST_RMS)
                    + ". Every kind of start is scored on the same noise and orders, which the search never used.";

    private static final int MOST_DRAWN = 48;

    private ReversalReport() {}

    static Document of(Reversals reversals, String subject) {
        Document document = Reports.start("Reversed learning for " + subject, reversals.simulated());
        boolean several = reversals.conditions().size() > 1;
        for (Reversals.Group group : reversals.conditions()) {
            document.finding((several ? group.name() + ": " : "") + finding(group));
        }
        document.warning(
                "Reversed and optimized weights are built from each person's final answers. Their success is an existence proof: initial conditions that lead this network to that profile exist. It is not a prediction. "
                        + "Only random starts and the initial answers alone use nothing from the final test, and so predict.");
        for (Reversals.Group group : reversals.conditions().stream()
                .filter(group -> !group.people().isEmpty())
                .toList()) {
            section(
                    document.section(several ? "Condition " + group.name() : "Results"),
                    group,
                    several ? " in " + group.name() : "");
        }
        document.section("Methods")
                .text(METHOD + " Each of a person's shares rests on " + reversals.replays()
                        + " replays. Where teaching was by study, the earliest answers are from the earliest test.");
        reversals.conditions().stream().map(Reversals.Group::method).distinct().forEach(document::text);
        return document;
    }

    private static String finding(Reversals.Group group) {
        if (group.people().isEmpty()) {
            return "Nobody has both early answers and a generalization profile.";
        }
        Reversals.ByStart shares = group.recovered();
        return "For " + Words.people(group.participants()) + ", networks end at the person's whole profile in "
                + Words.percent(shares.optimized()) + " of replays from optimized initial weights, and "
                + Words.percent(shares.reversed())
                + " from plain reversed learning. As a prediction, a person's initial answers alone give "
                + Words.percent(shares.initialAnswersOnly()) + ", against " + Words.percent(shares.random())
                + " from random weights."
                + (group.skipped().isEmpty()
                        ? ""
                        : " Left out, for lack of a profile or of early answers: " + Text.some(group.skipped()) + ".");
    }

    static String name(Start start) {
        return switch (start) {
            case RANDOM -> "Random weights";
            case INITIAL_ANSWERS_ONLY -> "Initial answers alone";
            case WITHOUT_TRANSFER -> "Without transfer patterns";
            case OTHER_PERSON -> "Another's initial answers";
            case REVERSED -> "Reversed learning";
            case OPTIMIZED -> "Optimized";
        };
    }

    private static String standing(Start start) {
        return switch (start) {
            case RANDOM, INITIAL_ANSWERS_ONLY -> "prediction";
            case WITHOUT_TRANSFER -> "control: saw final training answers";
            case OTHER_PERSON -> "control: saw the profile";
            case REVERSED, OPTIMIZED -> "existence proof";
        };
    }

    static String plot(Reversals.ByStart recovered) {
        DotPlot plot = new DotPlot("Share of replays that end at the target's profile").including(0, 1);
        for (Start start : Start.values()) {
            Double share = recovered.of(start);
            if (share != null) {
                plot.add(
                        name(start) + " (" + standing(start) + ")",
                        share,
                        null,
                        start.compareTo(Start.REVERSED) >= 0 ? Style.of(0) : Style.MUTED);
            }
        }
        return plot.draw();
    }

    private static void section(Document document, Reversals.Group group, String suffix) {
        document.table(
                        "Replays from each kind of start" + suffix
                                + ". Learned is the share that could be started from the initial answers and then reached the criterion, and agreement the share of the profile's cells that those ended on.",
                        List.of(Start.values()))
                .words("Start", ReversalReport::name)
                .words("Standing", ReversalReport::standing)
                .numbers("Recovered", start -> Words.percent(group.recovered().of(start)))
                .numbers("Learned", start -> Words.percent(group.learned().of(start)))
                .numbers("Agreement", start -> Words.percent(group.agreement().of(start)))
                .addAsKey();
        document.figure(
                "recovery" + suffix, "Recovery" + suffix + ", averaged over people.", () -> plot(group.recovered()));
        Document.Columns<Reversals.Person> people = document.table(
                        "Recovery for each person" + suffix + ".", group.people())
                .words("Participant", Reversals.Person::id)
                .numbers("Initial answers wrong", person -> person.initialWrong() + " of " + person.initialAnswers());
        Arrays.stream(Start.values())
                .forEach(start -> people.numbers(
                        name(start), person -> Words.percent(person.recovered().of(start))));
        people.add();
        weights(document, group, "Optimized", Reversals.Person::optimizedWeights, suffix);
        document.folded(
                "Weights from plain reversed learning",
                inner -> weights(inner, group, "Reversed", Reversals.Person::reversedWeights, suffix));
    }

    private static void weights(
            Document document,
            Reversals.Group group,
            String kind,
            Function<Reversals.Person, double @Nullable []> weights,
            String suffix) {
        List<WeightFigure.Panel> panels = group.people().stream()
                .filter(person -> weights.apply(person) != null)
                .map(person -> new WeightFigure.Panel(person.id(), requireNonNull(weights.apply(person))))
                .toList();
        if (!panels.isEmpty()) {
            document.figure(
                    kind + " weights" + suffix,
                    kind + " initial weights" + suffix + ", a row for each unit"
                            + (group.architecture().hidden() > 0 ? " and a last row for the output's bias" : "") + ". "
                            + (panels.size() < group.participants()
                                    ? "For " + Words.people((long) group.participants() - panels.size())
                                            + ", none gave the initial answers. "
                                    : "")
                            + (panels.size() > MOST_DRAWN ? "The first " + MOST_DRAWN + " are drawn. " : "")
                            + "All are in " + InitialWeights.FILE + ", for train --start.",
                    () -> WeightFigure.draw(
                            group.architecture(),
                            panels.stream().limit(MOST_DRAWN).toList()));
        }
    }
}
