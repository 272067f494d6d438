package org.generalab.report;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.generalab.experiment.Text;
import org.generalab.report.page.Block;
import org.generalab.report.page.Document;
import org.generalab.study.reproduce.Claim;

/** A paper's claims, with what became of each. */
final class ClaimsPart {
    private ClaimsPart() {}

    static String tally(List<Claim> claims) {
        long untested = claims.stream().filter(claim -> claim.holds() == null).count();
        List<String> failed = claims.stream()
                .filter(claim -> Objects.equals(claim.holds(), false))
                .map(Claim::id)
                .toList();
        return "Of " + Text.count(claims.size(), "claim") + ", " + (claims.size() - untested - failed.size()) + " hold"
                + (failed.isEmpty()
                        ? ""
                        : " and " + failed.size() + (failed.size() == 1 ? " fails (" : " fail (")
                                + String.join(", ", failed) + ")")
                + "."
                + (untested == 0 ? "" : " The other " + untested + " cannot be tested.");
    }

    static void table(Document document, List<Claim> claims) {
        document.section("Claim by claim")
                .table("The paper's claims, with our test of each.", claims)
                .words("Id", Claim::id)
                .words("Verdict", ClaimsPart::verdict)
                .words("The paper", Claim::paper)
                .words("Our test", Claim::test)
                .words("We find", Claim::ours)
                .add();
        document.add(new Block.Terminal(claims.stream()
                .map(claim -> String.format(
                        Locale.ROOT,
                        "%-6s %-12s %s. Ours: %s",
                        claim.id(),
                        verdict(claim),
                        claim.paper(),
                        claim.ours()))
                .toList()));
    }

    private static String verdict(Claim claim) {
        return claim.holds() == null ? "not testable" : claim.holds() ? "holds" : "FAILS";
    }
}
