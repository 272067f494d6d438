package org.generalab.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.comparison.Census;
import org.generalab.comparison.Interval;
import org.generalab.experiment.Text;
import org.generalab.report.figure.Chart;
import org.generalab.report.figure.ResponseFigure;
import org.generalab.report.figure.Style;
import org.generalab.report.figure.TreeFigure;
import org.generalab.report.page.Document;
import org.generalab.study.enumerate.Enumeration;
import org.generalab.threshold.ThresholdUnit;
import org.generalab.threshold.Witness;

/** The report of {@code enumerate}. */
final class EnumerationReport {
    static final String METHOD =
            "One hidden layer of linear threshold units feeds one threshold output. A hidden unit is a linearly separable split of the training patterns; a unit and its complement are the same, and constant units do not count. "
                    + "A solution is a set of distinct units behind which the categories are linearly separable. Under the uniform weighting, solutions are equally likely, and within one so is every combination of its units' extensions to the transfer patterns and of valid output functions; "
                    + "the sparsest weighting keeps only the extensions with the smallest sum of absolute integer weights. Minimal rules are the disjunctive normal forms with the fewest terms, then the fewest literals.";

    private EnumerationReport() {}

    static Document of(Enumeration found, String subject) {
        Document document = new Document("Threshold networks that solve " + subject).finding(solutions(found));
        Enumeration.Reach reach = found.reach();
        String first = found.design().categories().get(0);
        if (reach != null && !reach.weightings().get(0).profiles().isEmpty()) {
            document.finding("They reach " + (reach.exact() ? "exactly " : "at least ")
                    + Words.whole(found.reachableProfiles()) + " of the " + Words.big(reach.possible())
                    + " possible profiles over " + Text.some(found.design().transfer()) + "."
                    + (reach.coverage() == null
                            ? ""
                            : " Those seen are estimated to cover " + Words.percent(reach.coverage())
                                    + " of such networks."));
        }
        if (found.minimalRules() != null) {
            document.finding("Category " + first + " has " + Text.count(found.minimalRules(), "minimal rule") + ".");
        }
        found.witnesses().forEach(verdict -> document.finding(verdict(verdict, found.hidden())));
        found.notes().forEach(document::warning);
        document.section("Solutions by size");
        if (found.sizes().size() > 1) {
            document.figure(
                    "solutions",
                    "The share of random hidden layers that solve the design, with 95% intervals where it is estimated.",
                    () -> shares(Map.of(subject, found)));
            document.table(
                            "Hidden layers that solve the design"
                                    + (found.units() == null
                                            ? ""
                                            : ", among " + Text.count(found.units(), "distinct unit"))
                                    + ".",
                            found.sizes())
                    .numbers("Hidden units", size -> Words.whole(size.hidden()))
                    .numbers(
                            "Solutions",
                            size -> size.solutions() == null
                                    ? ""
                                    : !size.exact() && !size.solves()
                                            ? "none seen"
                                            : (size.exact() ? "" : "about ") + Words.big(size.solutions()))
                    .numbers("Share of layers", size -> size.share() == null ? "" : Words.significant(size.share()))
                    .numbers(
                            "95% interval",
                            size -> size.interval() == null
                                    ? "exact"
                                    : Words.significant(size.interval().low()) + " to "
                                            + Words.significant(size.interval().high()))
                    .addAsKey();
        }
        if (reach != null && !reach.weightings().get(0).profiles().isEmpty()) {
            profiles(document.section("Profiles"), found, reach.weightings());
        }
        rules(document, found);
        found.witnesses().forEach(verdict -> witness(document, verdict, first));
        return document.section("Methods")
                .text(METHOD
                        + found.sizes().stream()
                                .filter(size -> !size.exact())
                                .findFirst()
                                .map(size -> " Estimates are from random " + size.drawnFrom() + ".")
                                .orElse(""));
    }

    private static String solutions(Enumeration found) {
        String size = "With " + Text.count(found.hidden(), "hidden unit")
                + (Objects.equals(found.minimalHidden(), found.hidden()) ? ", the fewest that will do," : "");
        Enumeration.Size chosen = found.sizes().stream()
                .filter(one -> one.hidden() == found.hidden())
                .findFirst()
                .orElseThrow();
        BigInteger count = found.solutions();
        if (found.exact()) {
            return size
                    + (BigInteger.ONE.equals(count)
                            ? " there is exactly 1 solution."
                            : " there are exactly " + Words.big(requireNonNull(count)) + " solutions.");
        }
        Interval interval = Objects.requireNonNullElse(found.solutionsInterval(), requireNonNull(chosen.interval()));
        String range = " (95% interval " + Words.significant(interval.low()) + " to "
                + Words.significant(interval.high()) + ").";
        return size
                + (count == null
                        ? " an estimated share of " + Words.significant(requireNonNull(chosen.share()))
                                + " of random layers solve it"
                        : " there are an estimated " + Words.big(count) + " solutions")
                + range
                + (found.minimalHidden() == null ? " The fewest units that will do is not proven." : "");
    }

    static String shares(Map<String, Enumeration> byName) {
        Chart chart = new Chart("", "Hidden units", "Share of layers that solve it").including(0, 1);
        int series = 0;
        for (Map.Entry<String, Enumeration> task : new TreeMap<>(byName).entrySet()) {
            task.getValue().sizes().forEach(size -> chart.tick(size.hidden(), Words.whole(size.hidden())));
            chart.line(
                    task.getKey(),
                    Style.of(series++),
                    task.getValue().sizes().stream()
                            .filter(size -> size.share() != null)
                            .map(size -> new Chart.Point(size.hidden(), requireNonNull(size.share()), size.interval()))
                            .toList());
        }
        return chart.draw();
    }

    static List<ResponseFigure.Series> series(List<Enumeration.Weighted> weightings) {
        return IntStream.range(0, weightings.size())
                .mapToObj(w -> new ResponseFigure.Series(
                        weightings.get(w).weighting() + " networks",
                        Style.of(w),
                        weightings.get(w).responseProfile()))
                .toList();
    }

    private static void profiles(Document document, Enumeration found, List<Enumeration.Weighted> weightings) {
        List<ResponseFigure.Series> series = series(weightings);
        document.figure(
                "response-profiles",
                "The share of networks that choose "
                        + found.design().categories().get(0) + " for each pattern.",
                () -> ResponseFigure.draw(series.get(0), series.subList(1, series.size())));
        trees(document, found, weightings, "");
    }

    static void trees(Document document, Enumeration found, List<Enumeration.Weighted> weightings, String lead) {
        document.figure(
                "dendrograms",
                lead + "The commonest profiles under each weighting (up to 24), by average linkage.",
                () -> TreeFigure.draw(
                        weightings.stream()
                                .map(weighted -> ProfilesReport.panel(
                                        weighted.weighting() + ": "
                                                + Text.count(weighted.distinctProfiles(), "profile"),
                                        Census.dendrogram(weighted.profiles().stream()
                                                .limit(24)
                                                .toList())))
                                .toList(),
                        found.design().transfer(),
                        Set.of()));
    }

    static void rules(Document document, Enumeration found) {
        document.table(
                        "Minimal rules for " + found.design().categories().get(0)
                                + ". In a term, - is a feature that does not matter.",
                        found.rules())
                .words("Rule", Enumeration.Rule::rule)
                .words("Profile", rule -> rule.profile().toString())
                .addAsKey();
    }

    private static String verdict(Enumeration.Verdict verdict, int size) {
        if (verdict.witness() != null) {
            return "The profile " + verdict.profile() + " is possible with "
                    + Text.count(verdict.witness().hidden().size(), "hidden unit")
                    + "; its weights are below, and were checked by running them.";
        }
        return verdict.possible() == null
                ? "Whether " + verdict.profile() + " is possible with " + Text.count(size, "hidden unit")
                        + " is too large a search to decide; it needs at least " + verdict.unitsNeeded()
                        + ". Narrow it with --transfer, or mark cells with ?."
                : "The profile " + verdict.profile() + " is impossible with " + Text.count(size, "hidden unit") + ".";
    }

    static void witness(Document document, Enumeration.Verdict verdict, String first) {
        Witness witness = verdict.witness();
        if (witness != null) {
            List<ThresholdUnit> units = Stream.concat(witness.hidden().stream(), Stream.of(witness.output()))
                    .toList();
            document.table(
                            "A network that gives " + verdict.profile()
                                    + ". A unit is on when the weights of its senders that are 1 sum to at least its threshold.",
                            IntStream.range(0, units.size()).boxed().toList())
                    .words("Unit", u -> u < units.size() - 1 ? "hidden " + (u + 1) : "output (on for " + first + ")")
                    .words(
                            "Weights",
                            u -> units.get(u).weights().stream()
                                    .map(String::valueOf)
                                    .collect(joining(" ")))
                    .numbers("Threshold", u -> Words.whole(units.get(u).threshold()))
                    .addAsKey();
        }
    }
}
