package org.generalab.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.generalab.experiment.Text;
import org.generalab.gradient.MeanGradient;
import org.generalab.gradient.Trend;
import org.generalab.report.figure.Chart;
import org.generalab.report.page.Block;
import org.generalab.report.page.Document;
import org.generalab.study.shift.Shifts;

/** The report of {@code shift}. */
final class ShiftReport {
    private static final int MOST_DRAWN = 24;
    private static final int LINES_IN_A_CHART = 7;
    private static final int MOST_SENTENCES = 8;

    private ShiftReport() {}

    static Document of(Shifts shifts) {
        List<Shifts.Setting> settings = shifts.settings();
        Document document = new Document("Peak shift over the course of training");
        if (settings.size() <= MOST_SENTENCES) {
            settings.forEach(setting -> document.finding(setting.name() + ": " + finding(setting, shifts.of(setting))));
        } else {
            document.finding("Of " + settings.size() + " settings, "
                    + settings.stream()
                            .collect(Collectors.groupingBy(Shifts.Setting::trend, TreeMap::new, Collectors.counting()))
                            .entrySet()
                            .stream()
                            .map(trend -> "the shift " + trend(trend.getKey()) + " in " + trend.getValue())
                            .collect(joining("; "))
                    + ".");
        }
        settings.stream()
                .flatMap(setting -> failure(setting, shifts.of(setting)).stream())
                .limit(MOST_SENTENCES)
                .forEach(document::warning);
        List<Shifts.Setting> drawn = settings.stream()
                .filter(setting -> setting.peakLevel() != null)
                .limit(MOST_DRAWN)
                .toList();
        if (!drawn.isEmpty()) {
            document.section("Gradients")
                    .figure(
                            "gradients",
                            "The networks' mean output to each stimulus at each level of training, with 95% bands."
                                    + (settings.size() > MOST_DRAWN
                                            ? " The first " + MOST_DRAWN + " settings are drawn."
                                            : ""),
                            () -> Chart.draw(
                                    drawn.stream()
                                            .map(setting -> GradientCharts.byLevel(
                                                    setting.name(), setting.dimension(), shifts.of(setting)))
                                            .toList(),
                                    2));
        }
        for (int from = 0; from < drawn.size(); from += LINES_IN_A_CHART) {
            Map<String, List<Shifts.Level>> some = new LinkedHashMap<>();
            drawn.stream()
                    .skip(from)
                    .limit(LINES_IN_A_CHART)
                    .forEach(setting -> some.put(setting.name(), shifts.of(setting)));
            document.figure(
                    "mean-and-mode",
                    "The mean and mode of that gradient against training, with 95% bootstrap bands over networks.",
                    () -> Chart.draw(
                            List.of(GradientCharts.compared("", true, some), GradientCharts.compared("", false, some)),
                            2));
        }
        tables(document.section("Measures"), shifts);
        document.section("Methods")
                .text(
                        "SSE is the summed squared error on a phase's stimuli, measured with learning off after each freshly shuffled epoch; a trial is one presentation. "
                                + GradientCharts.MEASURES
                                + " The trend is that of the mean's shift, ignoring changes under "
                                + Text.plain(Trend.MARGIN)
                                + " of a step between stimuli. A network that diverged or missed a criterion is counted, and left out from that level on.");
        return document.add(new Block.Bullets(settings.stream()
                .limit(MOST_DRAWN)
                .map(setting -> setting.name() + ": " + setting.method())
                .toList()));
    }

    static String trend(Trend trend) {
        return switch (trend) {
            case GROWS -> "grows";
            case RISES_AND_FALLS -> "rises and falls";
            case SHRINKS -> "shrinks";
            case STEADY -> "barely changes";
            case UNKNOWN -> "has no trend to show";
        };
    }

    private static String finding(Shifts.Setting setting, List<Shifts.Level> levels) {
        List<Shifts.Level> reached =
                levels.stream().filter(level -> level.mean() != null).toList();
        if (reached.isEmpty()) {
            return "no network finished training, so there is no gradient.";
        }
        Shifts.Level last = reached.get(reached.size() - 1);
        if (setting.trend() == Trend.STEADY) {
            return "the shift barely changes over training. With S+ at "
                    + Text.plain(setting.dimension().sPlus()) + ", the gradient's mean stays near "
                    + Words.fixed(last.mean(), 2) + ".";
        }
        return "the shift " + trend(setting.trend()) + " over training. With S+ at "
                + Text.plain(setting.dimension().sPlus()) + ", the gradient's mean is shifted most at "
                + setting.peakLevel() + " (to " + Words.fixed(setting.peakMean(), 2) + ")"
                + (last.level().equals(setting.peakLevel())
                        ? "."
                        : ", and ends at " + Words.fixed(last.mean(), 2) + ".")
                + (reached.stream()
                                .anyMatch(level -> requireNonNull(level.detail())
                                        .measures()
                                        .peakAtEdge())
                        ? " At some levels the peak is at the edge of the range, so the true peak may lie beyond it."
                        : "");
    }

    private static Optional<String> failure(Shifts.Setting setting, List<Shifts.Level> levels) {
        Shifts.Level worst = Collections.min(levels, Comparator.comparingInt(Shifts.Level::networks));
        int all = worst.networks() + worst.diverged() + worst.neverReachedCriterion();
        if (worst.networks() == all) {
            return Optional.empty();
        }
        Double unstable = setting.unstableRate();
        return Optional.of(setting.name() + ": of " + Text.count(all, "network") + ", the weights of "
                + worst.diverged() + " overflowed and " + worst.neverReachedCriterion()
                + " never reached a criterion, in pretraining or by " + worst.level() + ". They are left out. "
                + (unstable != null && setting.rate() > unstable / 4
                        ? "With this code, a value unit's updates overshoot more each time once the rate is above "
                                + Words.significant(unstable)
                                + " (2 / (|x|² + 1)), and are erratic well before. This rate is "
                                + Text.plain(setting.rate()) + "; try " + Words.significant(unstable / 10) + "."
                        : worst.diverged() > 0
                                ? "Try a lower --rate."
                                : "Try another --rate, or a higher --max-epochs."));
    }

    private static void tables(Document document, Shifts shifts) {
        boolean several = shifts.settings().size() > 1;
        if (shifts.settings().size() > MOST_SENTENCES) {
            document.table("The trend in each setting.", shifts.settings())
                    .words("Setting", Shifts.Setting::name)
                    .words("The shift", setting -> trend(setting.trend()))
                    .words("Largest at", setting -> Objects.toString(setting.peakLevel(), ""))
                    .numbers("Mean there", setting -> Words.fixed(setting.peakMean(), 2))
                    .addAsKey();
        }
        Function<Function<MeanGradient, String>, Function<Shifts.Level, String>> measured =
                cell -> level -> level.detail() == null ? "" : cell.apply(level.detail());
        Document.Columns<Shifts.Level> table = document.table(
                        "Measures at each level. Intervals are 95%; (edge) marks a peak at an end of the range.",
                        shifts.levels())
                .words("Setting", level -> several ? level.setting() : "")
                .words("Training", Shifts.Level::level)
                .numbers("Networks", level -> Words.whole(level.networks()))
                .numbers("Epochs", level -> Words.whole(level.medianEpochs()))
                .numbers(
                        "Mean",
                        measured.apply(gradient ->
                                Words.withInterval(gradient.measures().mean(), gradient.meanInterval(), 2)))
                .numbers("Mode", measured.apply(gradient -> GradientCharts.mode(gradient.measures())))
                .numbers(
                        "Peak shift",
                        measured.apply(
                                gradient -> Words.fixed(gradient.measures().peakShift(), 1)))
                .numbers(
                        "Area shift",
                        measured.apply(
                                gradient -> Words.fixed(gradient.measures().areaShift(), 2)));
        if (shifts.settings().size() > MOST_SENTENCES) {
            table.add();
        } else {
            table.addAsKey();
        }
    }
}
