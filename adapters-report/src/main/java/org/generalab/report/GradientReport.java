package org.generalab.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.experiment.Text;
import org.generalab.gradient.Dimension;
import org.generalab.gradient.MeanGradient;
import org.generalab.gradient.Measures;
import org.generalab.network.Unit;
import org.generalab.report.figure.Chart;
import org.generalab.report.figure.DotPlot;
import org.generalab.report.figure.Style;
import org.generalab.report.page.Block;
import org.generalab.report.page.Document;
import org.generalab.study.shift.GradientComparison;
import org.generalab.study.shift.GradientComparison.Fit;
import org.generalab.study.shift.GradientComparison.Group;
import org.generalab.study.shift.GradientComparison.Person;
import org.jspecify.annotations.Nullable;

/** The report of {@code compare} on data along one dimension. */
record GradientReport(Document document, GradientComparison comparison) {
    private static final int MOST_PEOPLE_DRAWN = 100;
    private static final int MOST_THIN_LINES = 60;

    static Document of(GradientComparison comparison, String subject) {
        Document document =
                Reports.start("Do the gradients in " + subject + " look like a network's?", comparison.simulated());
        new GradientReport(document, comparison).write();
        return document;
    }

    private String response() {
        return comparison.ratings() ? "Rating" : "Share answering S+";
    }

    private void write() {
        List<Group> groups = comparison.conditions();
        groups.forEach(group -> document.finding((groups.size() > 1 ? group.name() + ": " : "") + finding(group)));
        List<String> unsigned = groups.stream()
                .filter(group -> group.dimension().sMinus() == null)
                .map(Group::name)
                .toList();
        if (!unsigned.isEmpty()) {
            document.warning(
                    "No S- is known" + (groups.size() > 1 ? " for " + Text.some(unsigned) : "")
                            + ", so shifts have no sign there, and the networks were trained on S+ alone. If there was one, give it with --s-minus.");
        }
        overview(groups);
        groups.forEach(group -> condition(group, groups.size() > 1 ? " in " + group.name() : ""));
        document.section("Methods")
                .text(
                        "A person's gradient is their "
                                + (comparison.ratings() ? "mean rating of" : "share of S+ answers to")
                                + " each stimulus after their last training trial. " + GradientCharts.MEASURES
                                + " Intervals on measures are from " + MeanGradient.RESAMPLES
                                + " bootstrap samples of people, and bands are ±1.96 standard errors. Gradients were clustered by Ward's method after taking out each person's mean.");
        document.text(
                "Each model is the mean gradient of " + Text.count(comparison.learners(), "network")
                        + " at each of its SSE criteria. A fit is response = a + b × output with b ≥ 0, at the criterion with the least squared error. "
                        + "Held-out error leaves out one stimulus at a time, and chooses the criterion, a and b without it. The networks follow Wisniewski et al. (2012), pretraining included, whether or not the people had any:");
        document.add(new Block.Bullets(groups.stream()
                .flatMap(group -> group.models().stream())
                .map(Fit::method)
                .distinct()
                .sorted()
                .toList()));
    }

    private static String finding(Group group) {
        String peak = peak(group);
        Fit best = group.models().get(0);
        if (best.heldOutRmse() == null) {
            return peak + " No network finished training, so none could be fitted.";
        }
        Map<String, Integer> byUnit = group.models().stream()
                .collect(Collectors.groupingBy(Fit::unit, TreeMap::new, Collectors.summingInt(Fit::bestFor)));
        return peak
                + (best.heldOutRmse() < group.flatHeldOutRmse()
                        ? " It is fitted best by " + best.name() + " (" + best.level() + "), with a held-out error of "
                                + Words.significant(best.heldOutRmse()) + " against "
                                + Words.significant(group.flatHeldOutRmse()) + " for a flat line."
                        : " No network predicts its held-out stimuli better than a flat line does.")
                + " Person by person, "
                + byUnit.entrySet().stream()
                        .map(unit -> unit.getKey() + " units fit " + unit.getValue() + " best")
                        .collect(joining(", "))
                + ", and a flat line " + group.flatFor() + ".";
    }

    private static String peak(Group group) {
        Measures measures = group.gradient().measures();
        String whose = "The mean gradient of " + Words.people(group.participants());
        if (measures.tiedPeaks() == group.gradient().points().size()) {
            return whose + " is flat, and has no peak.";
        }
        List<String> sparse = group.gradient().points().stream()
                .filter(point -> 2 * point.members() < group.participants())
                .map(point -> Text.plain(point.stimulus()) + " (" + Words.people(point.members()) + ")")
                .toList();
        return whose + " peaks at " + Text.plain(Math.rint(measures.mode() * 100) / 100)
                + (measures.tiedPeaks() > 1 ? " (the mean of " + measures.tiedPeaks() + " tied stimuli)" : "")
                + (measures.peakShift() == 0
                        ? ", which is S+."
                        : "; S+ is " + Text.plain(group.dimension().sPlus())
                                + (group.dimension().sMinus() == null
                                        ? "."
                                        : measures.peakShift() > 0
                                                ? ", so it is shifted away from S-."
                                                : ", so it is shifted towards S-."))
                + (measures.peakAtEdge()
                        ? " The peak reaches the edge of the range, so the true one may lie beyond."
                        : "")
                + (sparse.isEmpty()
                        ? ""
                        : " Fewer than half the people answered at " + Text.some(sparse)
                                + ", so the gradient there, and its measures, rest on few.");
    }

    private void overview(List<Group> groups) {
        document.section("Gradients by condition");
        boolean alike = groups.stream()
                                .map(group -> group.dimension().sPlus())
                                .distinct()
                                .count()
                        == 1
                && groups.size() <= 7;
        document.figure("gradients", "Each condition's mean gradient, with 95% bands.", () -> {
            if (!alike) {
                return Chart.draw(
                        groups.stream()
                                .map(group -> GradientCharts.along(group.name(), group.dimension(), response())
                                        .line("People", Style.PEOPLE, GradientCharts.points(group.gradient())))
                                .toList(),
                        3);
            }
            Dimension first = groups.get(0).dimension();
            Chart chart = GradientCharts.along(
                    "",
                    groups.stream().allMatch(group -> group.dimension().equals(first))
                            ? first
                            : new Dimension(first.stimuli(), first.sPlus(), null),
                    response());
            IntStream.range(0, groups.size())
                    .forEach(g -> chart.line(
                            groups.get(g).name(),
                            Style.of(g),
                            GradientCharts.points(groups.get(g).gradient())));
            return chart.draw();
        });
        if (groups.size() > 1) {
            document.figure(
                    "mean-and-mode",
                    "The mean and mode of each condition's gradient, with 95% intervals. With the figure above, this is the layout of Wisniewski et al.'s (2012) Figure 2.",
                    () -> meansAndModes(groups));
        }
        document.table("Measures of each condition's mean gradient. Intervals are 95%.", groups)
                .words("Condition", Group::name)
                .numbers("People", group -> Words.whole(group.participants()))
                .numbers("S+", group -> Text.plain(group.dimension().sPlus()))
                .numbers(
                        "S-",
                        group -> group.dimension().sMinus() == null
                                ? ""
                                : Text.plain(group.dimension().sMinus()))
                .numbers(
                        "Mean",
                        group -> Words.withInterval(
                                group.gradient().measures().mean(),
                                group.gradient().meanInterval(),
                                2))
                .numbers("Mode", group -> GradientCharts.mode(group.gradient().measures()))
                .numbers(
                        "Peak shift",
                        group -> Words.withInterval(
                                group.gradient().measures().peakShift(),
                                group.gradient().peakShiftInterval(),
                                1))
                .numbers(
                        "Area shift",
                        group -> Words.withInterval(
                                group.gradient().measures().areaShift(),
                                group.gradient().areaShiftInterval(),
                                2))
                .addAsKey();
    }

    /** Against the amount of training, where that is what the conditions differ in. */
    private static String meansAndModes(List<Group> groups) {
        if (groups.stream().map(Group::trainingTrials).distinct().count() < groups.size()) {
            DotPlot plot = new DotPlot("Stimulus");
            for (Group group : groups) {
                Double mean = group.gradient().measures().mean();
                if (mean != null) {
                    plot.add(group.name() + ", mean", mean, group.gradient().meanInterval(), Style.of(0));
                }
                plot.add(
                        group.name() + ", mode",
                        group.gradient().measures().mode(),
                        group.gradient().modeInterval(),
                        Style.of(1));
            }
            return plot.draw();
        }
        List<Group> ordered = groups.stream()
                .sorted(Comparator.comparingDouble(Group::trainingTrials))
                .toList();
        Chart chart = new Chart("", "Training trials", "Stimulus")
                .including(groups.get(0).dimension().sPlus());
        ordered.forEach(group -> chart.tick(group.trainingTrials(), Words.whole(group.trainingTrials())));
        chart.line(
                "Gradient mean",
                Style.of(0),
                ordered.stream()
                        .filter(group -> group.gradient().measures().mean() != null)
                        .map(group -> new Chart.Point(
                                group.trainingTrials(),
                                requireNonNull(group.gradient().measures().mean()),
                                group.gradient().meanInterval()))
                        .toList());
        return chart.line(
                        "Gradient mode",
                        Style.of(1),
                        ordered.stream()
                                .map(group -> new Chart.Point(
                                        group.trainingTrials(),
                                        group.gradient().measures().mode(),
                                        group.gradient().modeInterval()))
                                .toList())
                .draw();
    }

    private void condition(Group group, String suffix) {
        Dimension dimension = group.dimension();
        document.section(suffix.isEmpty() ? "Fits" : "Condition " + group.name());
        if (!group.skipped().isEmpty()) {
            document.text("Left out, for answering too few stimuli: " + Text.some(group.skipped()) + ".");
        }
        document.figure(
                "fits" + suffix, "The mean gradient" + suffix + ", and the best fit with each kind of unit.", () -> {
                    Chart chart = GradientCharts.along("", dimension, response())
                            .line("People", Style.PEOPLE, GradientCharts.points(group.gradient()));
                    for (Unit unit : Unit.values()) {
                        group.models().stream()
                                .filter(fit -> fit.unit().equals(unit.label()))
                                .findFirst()
                                .ifPresent(fit -> chart.line(
                                        fit.name() + ", " + fit.level(),
                                        Style.of(unit.ordinal()),
                                        points(dimension, fit.fitted())));
                    }
                    return chart.draw();
                });
        document.table(
                        "Models" + suffix + ", best first. A flat line's held-out RMSE is "
                                + Words.significant(group.flatHeldOutRmse()) + ", and it is best for "
                                + Words.people(group.flatFor()) + ".",
                        group.models())
                .words("Model", Fit::name)
                .words("Training", fit -> Objects.toString(fit.level(), "none finished"))
                .numbers("RMSE", fit -> fit.rmse() == null ? "" : Words.significant(fit.rmse()))
                .numbers("Held out", fit -> fit.heldOutRmse() == null ? "" : Words.significant(fit.heldOutRmse()))
                .numbers(
                        "Held out, by person",
                        fit -> fit.peopleHeldOutRmse() == null ? "" : Words.significant(fit.peopleHeldOutRmse()))
                .numbers("Best for", fit -> Words.whole(fit.bestFor()))
                .numbers(
                        "Networks that failed",
                        fit -> fit.failedNetworks() == 0 ? "" : Words.whole(fit.failedNetworks()))
                .add();
        double[] range = group.people().stream()
                .flatMap(person -> person.gradient().stream())
                .filter(Objects::nonNull)
                .mapToDouble(y -> requireNonNull(y))
                .distinct()
                .toArray();
        document.figure(
                "clusters" + suffix,
                "Clusters of gradients by shape" + suffix + ": each person's (thin lines, up to " + MOST_THIN_LINES
                        + ") and their mean. The clusters describe the data, and are no test that distinct kinds exist.",
                () -> Chart.draw(
                        group.clusters().stream()
                                .map(cluster -> {
                                    Chart chart = GradientCharts.along(
                                                    "Cluster " + cluster.cluster() + ": "
                                                            + Words.people(cluster.size()),
                                                    dimension,
                                                    response())
                                            .including(range);
                                    group.people().stream()
                                            .filter(person -> person.cluster() == cluster.cluster())
                                            .limit(MOST_THIN_LINES)
                                            .forEach(person ->
                                                    chart.line("", Style.FAINT, points(dimension, person.gradient())));
                                    return chart.line("Mean", Style.PEOPLE, GradientCharts.points(cluster.gradient()));
                                })
                                .toList(),
                        Math.max(2, Math.min(3, group.clusters().size()))));
        document.folded("Each person's gradient, measures and best fit", inner -> people(inner, group, suffix, range));
    }

    private void people(Document inner, Group group, String suffix, double[] range) {
        inner.table("People" + suffix + ".", group.people())
                .words("Participant", Person::id)
                .words("Best model", person -> Objects.toString(person.bestModel(), "a flat line"))
                .words("Training", person -> Objects.toString(person.bestLevel(), ""))
                .numbers("Held out", person -> Words.significant(person.heldOutRmse()))
                .numbers("Cluster", person -> Words.whole(person.cluster()))
                .numbers("Mean", person -> Words.fixed(person.measures().mean(), 2))
                .numbers("Mode", person -> GradientCharts.mode(person.measures()))
                .numbers("Peak shift", person -> Words.fixed(person.measures().peakShift(), 1))
                .numbers("Area shift", person -> Words.fixed(person.measures().areaShift(), 2))
                .add();
        inner.figure(
                "people" + suffix,
                "Each person's gradient" + suffix + " and best fit."
                        + (group.people().size() > MOST_PEOPLE_DRAWN
                                ? " The first " + MOST_PEOPLE_DRAWN + " are drawn."
                                : ""),
                () -> Chart.draw(
                        group.people().stream()
                                .limit(MOST_PEOPLE_DRAWN)
                                .map(person -> GradientCharts.along(person.id(), group.dimension(), response())
                                        .including(range)
                                        .line("Best fit", Style.of(0), points(group.dimension(), person.fitted()))
                                        .points("Person", Style.PEOPLE, points(group.dimension(), person.gradient())))
                                .toList(),
                        4));
    }

    private static List<Chart.Point> points(Dimension dimension, List<? extends @Nullable Double> responses) {
        return IntStream.range(0, responses.size())
                .filter(s -> responses.get(s) != null)
                .mapToObj(s -> new Chart.Point(dimension.stimuli().get(s), requireNonNull(responses.get(s))))
                .toList();
    }
}
