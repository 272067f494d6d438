package org.generalab.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Text;
import org.generalab.network.InputCode;
import org.generalab.network.Unit;
import org.generalab.report.figure.Chart;
import org.generalab.report.figure.Style;
import org.generalab.report.page.Document;
import org.generalab.study.reproduce.Wisniewski2012;
import org.generalab.study.reproduce.WisniewskiRuns;
import org.generalab.study.shift.Shifts;

/** The report of {@code reproduce wisniewski2012}. */
record WisniewskiReport(Wisniewski2012 paper) {
    static Document of(Wisniewski2012 paper) {
        return new WisniewskiReport(paper).write();
    }

    private Shifts.Setting setting(String name) {
        return paper.simulations().settings().stream()
                .filter(setting -> setting.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private List<Shifts.Level> levels(String name) {
        return paper.simulations().of(setting(name));
    }

    private Document write() {
        Document document = new Document("Wisniewski et al. (2012), reproduced")
                .finding(ClaimsPart.tally(paper.claims())
                        + " They are the paper's 45, and one for its fifth prediction.")
                .finding(Arrays.stream(Unit.values())
                        .map(unit -> setting(WisniewskiRuns.negative(unit, 4)))
                        .map(setting -> "With " + setting.name().replaceFirst(",.*", "") + " units the shift "
                                + ShiftReport.trend(setting.trend()) + ", and is largest at " + setting.peakLevel()
                                + ".")
                        .collect(joining(" ")))
                .warning(paper.calibration());
        ClaimsPart.table(document, paper.claims());
        document.text(
                "M is the gradient mean, O the mode and g the responses to stimuli 1 to 8. Lists run from SSE .5 downwards.");
        document.section("The paper's figures");
        document.figure(
                "stimuli",
                "The paper's Figure 3: the stimuli of each phase, as the inputs see them.",
                () -> codes(List.of("pretraining", "discrimination", "test")));
        document.figure(
                "logistic",
                "The paper's Figure 4 (Simulation 1): gradients, means and modes with logistic units.",
                () -> depths(Unit.LOGISTIC));
        document.figure(
                "value", "The paper's Figure 5 (Simulation 2): the same with value units.", () -> depths(Unit.VALUE));
        document.figure(
                "codes",
                "The paper's Figure 6: the other codes, as we read them.",
                () -> codes(WisniewskiRuns.SHAPES.stream()
                        .map(InputCode.Shape::label)
                        .toList()));
        document.figure(
                "shapes",
                "The paper's Figure 7 (Simulation 3): means and modes for each shape of code.",
                () -> grid(WisniewskiRuns.SHAPES, WisniewskiRuns::shape));
        document.figure(
                "widths",
                "The paper's Figure 8 (Simulation 3): the same for each width of the Gaussian.",
                () -> grid(WisniewskiRuns.WIDTHS, WisniewskiRuns::width));
        document.figure(
                "similarity",
                "The paper's Figure 9 (Simulation 4): the same for each S-; S+ is 5.",
                () -> grid(WisniewskiRuns.NEGATIVES, WisniewskiRuns::negative));
        document.figure(
                "stopping",
                "The paper's Figure 10 (Simulation 5): the standard deviation of the gradient mean over four learning rates. The levels are SSE .5 to .02, or 10 to 2,560 trials.",
                this::spreads);
        long failed = paper.simulations().settings().stream()
                .map(paper.simulations()::of)
                .mapToLong(levels -> paper.learners()
                        - levels.stream().mapToInt(Shifts.Level::networks).min().orElse(0))
                .sum();
        return document.section("Methods")
                .text("Each condition has " + Text.count(paper.learners(), "network")
                        + ", where the paper had one to five; in all, " + failed + " failed to finish. "
                        + setting(WisniewskiRuns.negative(Unit.VALUE, 4)).method()
                        + " The other conditions change one of these settings. " + GradientCharts.MEASURES)
                .text(
                        "Three things in the paper's appendix and text are read as misprints: Equation 5 needs net − μ where it has net; Equation 7 needs the sending unit's activation; and pretraining ends when SSE is at most .05, not at least. "
                                + "The mode's late fall with logistic units (W1.4) comes from ties among saturated outputs after rounding.")
                .text(
                        "The paper: Wisniewski, M. G., Radell, M. L., Guillette, L. M., Sturdy, C. B., & Mercado, E. (2012). Predicting shifts in generalization gradients with perceptrons. Learning & Behavior, 40, 128-144.");
    }

    private String codes(List<String> sets) {
        return Chart.draw(
                sets.stream()
                        .map(set -> {
                            Chart chart = new Chart(set, "Input", "Activation");
                            for (Wisniewski2012.Pattern pattern : paper.patterns().stream()
                                    .filter(one -> one.set().equals(set))
                                    .toList()) {
                                String role = set.equals("test")
                                        ? ""
                                        : pattern.stimulus().equals("S+") ? "S+" : "target 0";
                                chart.line(
                                        role,
                                        role.isEmpty() ? Style.MUTED : Style.of(role.equals("S+") ? 0 : 1),
                                        IntStream.range(0, pattern.inputs().size())
                                                .mapToObj(i -> new Chart.Point(
                                                        i + 1, pattern.inputs().get(i)))
                                                .toList());
                            }
                            return chart;
                        })
                        .toList(),
                3);
    }

    private String depths(Unit unit) {
        List<Chart> panels = new ArrayList<>();
        for (String name : List.of(WisniewskiRuns.negative(unit, 4), WisniewskiRuns.multilayer(unit))) {
            List<Shifts.Level> levels = levels(name).subList(0, 6);
            panels.add(GradientCharts.byLevel(
                    panels.isEmpty() ? "Single layer" : "3 hidden units",
                    setting(name).dimension(),
                    levels));
            panels.add(GradientCharts.overTraining(" ", "Stimulus", levels)
                    .including(5, 8)
                    .line("mean", Style.PEOPLE, GradientCharts.course(levels, true))
                    .line("mode", Style.of(5), GradientCharts.course(levels, false)));
        }
        return Chart.draw(panels, 2);
    }

    private <T> String grid(List<T> values, BiFunction<Unit, T, String> name) {
        List<Chart> panels = new ArrayList<>();
        for (Unit unit : Unit.values()) {
            Map<String, List<Shifts.Level>> settings = new LinkedHashMap<>();
            values.forEach(value -> settings.put(
                    name.apply(unit, value).substring(unit.label().length() + 2), levels(name.apply(unit, value))));
            Stream.of(true, false)
                    .forEach(mean -> panels.add(GradientCharts.compared(unit.label() + " units", mean, settings)));
        }
        return Chart.draw(panels, 2);
    }

    private String spreads() {
        return Chart.draw(
                Arrays.stream(Unit.values())
                        .map(unit -> {
                            Chart chart = new Chart(
                                            unit.label() + " units", "Level of training", "SD of the gradient mean")
                                    .including(0);
                            IntStream.rangeClosed(1, 6).forEach(level -> chart.tick(level, Words.whole(level)));
                            paper.spreads().stream()
                                    .filter(spread -> spread.unit().equals(unit.label()))
                                    .forEach(spread -> chart.line(
                                            spread.bySse() ? "to a criterion" : "for a number of trials",
                                            Style.of(spread.bySse() ? 0 : 1),
                                            IntStream.range(0, 6)
                                                    .filter(i ->
                                                            spread.deviations().get(i) != null)
                                                    .mapToObj(i -> new Chart.Point(
                                                            i + 1,
                                                            requireNonNull(spread.deviations()
                                                                    .get(i))))
                                                    .toList()));
                            return chart;
                        })
                        .toList(),
                2);
    }
}
