package org.generalab.report;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import org.generalab.report.page.Block;
import org.generalab.report.page.Document;
import org.generalab.study.Input;
import org.generalab.study.Result;
import org.generalab.study.compare.Comparison;
import org.generalab.study.describe.Clustering;
import org.generalab.study.describe.Profiles;
import org.generalab.study.describe.Train;
import org.generalab.study.enumerate.Enumeration;
import org.generalab.study.fit.Fits;
import org.generalab.study.reproduce.Pavel1988;
import org.generalab.study.reproduce.Wisniewski2012;
import org.generalab.study.reverse.Reversals;
import org.generalab.study.run.Manifest;
import org.generalab.study.shift.GradientComparison;
import org.generalab.study.shift.Shifts;
import org.generalab.study.simulate.Proposal;
import org.generalab.study.simulate.Recovery;
import org.generalab.study.simulate.Simulate;

/** The document for each kind of result. */
public final class Reports {
    private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\w./:=,+@%-]+");

    private Reports() {}

    public static Document of(Result result, Manifest manifest) {
        String subject = manifest.inputs().isEmpty()
                ? ""
                : manifest.inputs()
                        .get(0)
                        .reference()
                        .replaceFirst("^.*[/\\\\]([^/\\\\]+[/\\\\][^/\\\\]+)$", "$1"); // a file and its folder
        Document document = body(result, subject);
        for (Input.Origin origin : manifest.inputs()) {
            document.text("Data: " + origin.reference() + " (SHA-256 " + origin.sha256() + "). "
                    + String.join(" ", origin.notes())
                    + (origin.citation() == null ? "" : " Source: " + origin.citation()));
        }
        document.text("Computed by Generalab " + manifest.productVersion() + " with seed " + manifest.seed() + ".");
        return manifest.arguments().isEmpty()
                ? document
                : document.text("To repeat it:")
                        .add(new Block.Code(manifest.arguments().stream()
                                .map(Reports::quoted)
                                .collect(joining(" ", "generalab ", ""))));
    }

    /** Each ends with its methods, which the provenance then follows. */
    private static Document body(Result result, String subject) {
        if (result instanceof Comparison comparison) {
            return ComparisonReport.of(comparison, subject);
        }
        if (result instanceof Fits fits) {
            return FitReport.of(fits, subject);
        }
        if (result instanceof Simulate.Summary summary) {
            return SimulationReport.of(summary, subject);
        }
        if (result instanceof Recovery recovery) {
            return RecoveryReport.of(recovery, subject);
        }
        if (result instanceof Proposal proposal) {
            return PlanReport.of(proposal, subject);
        }
        if (result instanceof Train.Outcome outcome) {
            return TrainingReport.of(outcome, subject);
        }
        if (result instanceof Profiles profiles) {
            return ProfilesReport.of(profiles, subject);
        }
        if (result instanceof Clustering clustering) {
            return ProfilesReport.of(clustering, subject);
        }
        if (result instanceof Enumeration enumeration) {
            return EnumerationReport.of(enumeration, subject);
        }
        if (result instanceof Reversals reversals) {
            return ReversalReport.of(reversals, subject);
        }
        if (result instanceof Shifts shifts) {
            return ShiftReport.of(shifts);
        }
        if (result instanceof GradientComparison comparison) {
            return GradientReport.of(comparison, subject);
        }
        if (result instanceof Wisniewski2012 paper) {
            return WisniewskiReport.of(paper);
        }
        if (result instanceof Pavel1988 paper) {
            return PavelReport.of(paper);
        }
        throw new IllegalArgumentException("No report for " + result.getClass());
    }

    private static String quoted(String argument) {
        return SAFE_IN_A_SHELL.matcher(argument).matches() ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }

    /** A document that says so first if its data are simulated. */
    static Document start(String title, boolean simulated) {
        return simulated
                ? new Document(title + " (simulated data)")
                        .warning(
                                "These data are simulated: some or all of the participants are a model's output, not people.")
                : new Document(title);
    }
}
