package org.generalab.study.reproduce;

import static java.util.stream.Collectors.joining;
import static org.generalab.network.Unit.LOGISTIC;
import static org.generalab.network.Unit.VALUE;
import static org.generalab.study.reproduce.WisniewskiRuns.NEGATIVES;
import static org.generalab.study.reproduce.WisniewskiRuns.RATES;
import static org.generalab.study.reproduce.WisniewskiRuns.SHAPES;
import static org.generalab.study.reproduce.WisniewskiRuns.WIDTHS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Text;
import org.generalab.network.Unit;
import org.generalab.study.reproduce.WisniewskiRuns.Curve;

/**
 * The claims of Wisniewski et al. (2012) as predicates. M is the gradient mean, O the mode and g the responses, listed
 * from SSE .5 downwards. The thresholds are ours.
 */
final class WisniewskiClaims {
    private static final String GROWS = "M rises at every level, and the last O > 5";
    private static final String HUMP = "the largest M exceeds both ends by 0.1";
    private static final String MODE_HUMP = "the largest O exceeds both ends by 0.5";

    private final WisniewskiRuns runs;
    private final List<Claim> claims = new ArrayList<>();

    private WisniewskiClaims(WisniewskiRuns runs) {
        this.runs = runs;
    }

    static List<Claim> of(WisniewskiRuns runs) {
        WisniewskiClaims all = new WisniewskiClaims(runs);
        all.logistic();
        all.value();
        all.codes();
        all.similarity();
        all.stopping();
        return all.claims;
    }

    private void add(String id, String paper, String test, boolean holds, double[]... ours) {
        String values = Arrays.stream(ours)
                .map(row -> Arrays.stream(row)
                        .mapToObj(x -> Double.isNaN(x) ? "none" : Text.plain(Math.rint(x * 1000) / 1000))
                        .collect(joining(" ")))
                .collect(joining("; "));
        claims.add(new Claim(id, paper, test, values, holds));
    }

    private Curve curve(String name) {
        return runs.curve(name, 6);
    }

    private Curve single(Unit unit) {
        return curve(WisniewskiRuns.negative(unit, 4));
    }

    private Curve multi(Unit unit) {
        return curve(WisniewskiRuns.multilayer(unit));
    }

    private void logistic() {
        Curve single = single(LOGISTIC);
        Curve multi = multi(LOGISTIC);
        double[] m = single.mean();
        double[] o = single.mode();
        double[] last = single.g()[5];
        double gap = max(differences(m, multi.mean()));
        double[] errors = runs.standardErrors(LOGISTIC);
        List<Curve> rates = RATES.stream()
                .map(rate -> curve(WisniewskiRuns.rate(LOGISTIC, rate, true)))
                .toList();
        add("W1.1", "With logistic units the shift grows with training", "M rises at every level", rises(m), m);
        add(
                "W1.2",
                "At SSE .02, stimuli 7 and 8 get the strongest responses",
                "g7 and g8 exceed g1 to g6",
                min(part(last, 6, 8)) > max(part(last, 0, 6)),
                last);
        add(
                "W1.3",
                "The gradient is still shifted at SSE .02",
                "M > 5.5 and O ≥ 6",
                m[5] > 5.5 && o[5] >= 6,
                row(m[5], o[5]));
        add(
                "W1.4",
                "The mode peaks at SSE .2 and .1, then falls but stays shifted",
                "O is highest at .2 and .1, and then lower but above 5",
                o[2] == o[3] && o[2] == max(o) && max(part(o, 4, 6)) < o[2] && min(part(o, 4, 6)) > 5,
                o);
        add("W1.5", "The shift grows in multilayer networks too", GROWS, grows(multi), multi.mean());
        add(
                "W1.6",
                "Multilayer networks resemble single-layer ones",
                "the largest gap in M is at most 0.25",
                gap <= 0.25,
                row(gap));
        add(
                "W1.7",
                "Standard errors are 0 to .02 (logistic)",
                "those of g, M and O for five networks are at most 0.025",
                max(errors) <= 0.025,
                errors);
        add(
                "W1.8",
                "The pattern holds at other learning rates",
                "at each rate " + GROWS + "; last M shown",
                rates.stream().allMatch(WisniewskiClaims::grows),
                each(rates, rate -> rate.mean()[5]));
    }

    private void value() {
        Curve single = single(VALUE);
        Curve multi = multi(VALUE);
        double[] m = single.mean();
        double[] o = single.mode();
        double[] low = each(List.of(multi, single), depth -> Sums.mean(part(depth.g()[5], 0, 2)));
        double[] depth = each(
                List.of(VALUE, LOGISTIC),
                unit -> Sums.of(
                                6,
                                level -> Sums.mean(differences(
                                        multi(unit).g()[level], single(unit).g()[level])))
                        / 6);
        double[] errors = runs.standardErrors(VALUE);
        add("W2.1", "With value units, S+ is strongest at SSE .02", "O = 5 there", o[5] == 5, row(o[5]));
        add(
                "W2.2",
                "The gradient is shifted at SSE .3, .2 and .1",
                "O > 5 and M > 5.5 at each",
                min(part(o, 1, 4)) > 5 && min(part(m, 1, 4)) > 5.5,
                part(o, 1, 4),
                part(m, 1, 4));
        add("W2.3", "It is shifted most at SSE .2", "M is highest there", peak(m) == 2, m);
        add("W2.4", "The mean rises and then falls", HUMP, hump(m, 0.1), m);
        add("W2.5", "The mode rises and then falls", MODE_HUMP, hump(o, 0.5), o);
        add("W2.6", "So does the multilayer mean", HUMP, hump(multi.mean(), 0.1), multi.mean());
        add("W2.7", "So does the multilayer mode", MODE_HUMP, hump(multi.mode(), 0.5), multi.mode());
        add(
                "W2.8",
                "Multilayer networks respond more to stimuli 1 and 2",
                "by at least 0.1 at SSE .02",
                low[0] - low[1] >= 0.1,
                low);
        add(
                "W2.9",
                "A hidden layer matters more with value units than with logistic ones",
                "its mean effect on g is at least twice as large",
                depth[0] >= 2 * depth[1],
                depth);
        add(
                "W2.10",
                "Too little or too much training gives little shift in the mean",
                "M ≤ 5.6 at SSE .5 and .02",
                Math.max(m[0], m[5]) <= 5.6,
                row(m[0], m[5]));
        add("W2.11", "Too little training gives little shift in the mode", "O ≤ 5.5 at SSE .5", o[0] <= 5.5, row(o[0]));
        add(
                "W2.12",
                "Standard errors are 0 to .02 (value)",
                "those of g, M and O for five networks are at most 0.025",
                max(errors) <= 0.025,
                errors);
    }

    private List<Curve> shapes(Unit unit) {
        return SHAPES.stream()
                .map(shape -> curve(WisniewskiRuns.shape(unit, shape)))
                .toList();
    }

    private void codes() {
        List<Curve> logistic = WIDTHS.stream()
                .map(width -> curve(WisniewskiRuns.width(LOGISTIC, width)))
                .toList();
        List<Curve> value = WIDTHS.stream()
                .map(width -> curve(WisniewskiRuns.width(VALUE, width)))
                .toList();
        double[] ranges = each(List.of(LOGISTIC, VALUE), unit -> widestRange(shapes(unit)));
        double[] early = each(logistic, width -> width.mean()[1]);
        add(
                "W3.1",
                "The logistic shift grows with all three other shapes of code",
                "for each " + GROWS + "; last M shown",
                shapes(LOGISTIC).stream().allMatch(WisniewskiClaims::grows),
                each(shapes(LOGISTIC), shape -> shape.mean()[5]));
        humps("W3.2", "The value shift is transient with all three", shapes(VALUE));
        add(
                "W3.3",
                "The shapes differ little",
                "M ranges over at most 0.5 at every level, for both units",
                max(ranges) <= 0.5,
                ranges);
        add(
                "W3.4",
                "Logistic networks end shifted at widths 1, 3, 7 and 10",
                "M > 5.5 and O ≥ 6 at SSE .02",
                logistic.stream().allMatch(width -> width.mean()[5] > 5.5 && width.mode()[5] >= 6),
                each(logistic, width -> width.mean()[5]));
        add(
                "W3.5",
                "They shift later at width 1",
                "M at SSE .3 is below that of widths 3 and 7",
                early[0] < min(part(early, 1, 3)),
                row(early[0]),
                part(early, 1, 3));
        add(
                "W3.6",
                "They shift later at width 10",
                "M at SSE .3 is below that of widths 3 and 7",
                early[3] < min(part(early, 1, 3)),
                row(early[3]),
                part(early, 1, 3));
        add(
                "W3.7",
                "The value shift is not transient at width 1",
                GROWS,
                grows(value.get(0)),
                value.get(0).mean(),
                row(value.get(0).mode()[5]));
        add(
                "W3.8",
                "Nor is it at width 10",
                GROWS,
                grows(value.get(3)),
                value.get(3).mean(),
                row(value.get(3).mode()[5]));
        humps("W3.9", "It is transient at widths 3 and 7", value.subList(1, 3));
    }

    private void humps(String id, String paper, List<Curve> curves) {
        add(
                id,
                paper,
                "for each " + HUMP + "; peaks and ends shown",
                curves.stream().allMatch(one -> hump(one.mean(), 0.1)),
                each(curves, one -> max(one.mean())),
                each(curves, one -> one.mean()[5]));
    }

    private void similarity() {
        List<Curve> logistic = NEGATIVES.stream()
                .map(k -> runs.curve(WisniewskiRuns.negative(LOGISTIC, k), 7))
                .toList();
        List<Curve> value = NEGATIVES.stream()
                .map(k -> runs.curve(WisniewskiRuns.negative(VALUE, k), 7))
                .toList();
        double[] logisticMeans = each(logistic, one -> max(one.mean()));
        double[] valueMeans = each(value, one -> max(one.mean()));
        double[] when = each(
                value,
                one -> peak(one.mean()) < 0
                        ? Double.NaN
                        : WisniewskiRuns.SEVEN_CRITERIA.values().get(peak(one.mean())));
        add(
                "W4.1",
                "A nearer S- gives a larger shift (logistic)",
                "the largest M rises over S- = 2, 3, 4",
                rises(logisticMeans),
                logisticMeans);
        add(
                "W4.2",
                "A nearer S- gives a larger shift (value)",
                "the largest M rises over S- = 2, 3, 4",
                rises(valueMeans),
                valueMeans);
        near("W4.3", "The largest logistic modes are", row(7, 7.5, 8), each(logistic, one -> max(one.mode())), 0.5);
        near("W4.4", "The largest logistic means are", row(5.81, 6.17, 6.48), logisticMeans, 0.1);
        near("W4.5", "The largest value modes are", row(6, 6, 7), each(value, one -> max(one.mode())), 0.5);
        near("W4.6", "The largest value means are", row(5.65, 6, 6.26), valueMeans, 0.1);
        add("W4.7", "With S- = 4 the value mean peaks at SSE .2", "M is highest there", when[2] == 0.2, row(when[2]));
        add("W4.8", "With S- = 2 it peaks at SSE .02", "M is highest there", when[0] == 0.02, row(when[0]));
        add(
                "W4.9",
                "A nearer S- gives an earlier peak",
                "the peak's SSE never falls over S- = 2, 3, 4, and the ends differ",
                when[0] <= when[1] && when[1] <= when[2] && when[0] < when[2],
                when);
        add(
                "W4.10",
                "The logistic shift grows for every S-",
                "for each " + GROWS + "; last M shown",
                logistic.stream().allMatch(WisniewskiClaims::grows),
                each(logistic, one -> one.mean()[6]));
        add(
                "W4.11",
                "The value shift is transient for every S-",
                "M peaks at neither the first nor the last criterion",
                max(when) < 0.5 && min(when) > 0.01,
                when);
    }

    private void near(String id, String paper, double[] stated, double[] ours, double tolerance) {
        add(
                id,
                paper + " " + Arrays.stream(stated).mapToObj(Text::plain).collect(joining(", ")),
                "each is within " + Text.plain(tolerance),
                max(differences(stated, ours)) <= tolerance,
                ours);
    }

    private void stopping() {
        for (Unit unit : Unit.values()) {
            double[] byTrials = part(runs.spread(unit, false), 0, 4);
            double[] bySse = part(runs.spread(unit, true), 0, 4);
            add(
                    unit == LOGISTIC ? "W5.1" : "W5.2",
                    "At levels 1 to 4, a fixed number of trials gives more variable gradients than a criterion ("
                            + unit.label() + ")",
                    "the SD of M over rates is larger at each",
                    IntStream.range(0, 4).allMatch(level -> byTrials[level] > bySse[level]),
                    byTrials,
                    bySse);
        }
        double[] late = part(differences(runs.spread(VALUE, false), runs.spread(VALUE, true)), 4, 6);
        add(
                "W5.3",
                "With value units the two are similar at levels 5 and 6",
                "the SDs are within 0.1",
                max(late) <= 0.1,
                late);
        for (Unit unit : Unit.values()) {
            double[] overall = each(List.of(false, true), bySse -> Sums.mean(runs.spread(unit, bySse)));
            add(
                    unit == LOGISTIC ? "W5.4" : "W5.5",
                    "Overall, a fixed number of trials gives more variable gradients (" + unit.label() + ")",
                    "the mean SD over six levels is larger",
                    overall[0] > overall[1],
                    overall);
        }
        double[] ranges = each(
                List.of(LOGISTIC, VALUE),
                unit -> widestRange(RATES.stream()
                        .map(rate -> curve(WisniewskiRuns.rate(unit, rate, false)))
                        .toList()));
        add(
                "W5.6",
                "Fifth prediction: learners with different rates show different shifts",
                "after some equal number of trials, M ranges over at least 0.25 across the rates, for both units",
                min(ranges) >= 0.25,
                ranges);
    }

    private static double widestRange(List<Curve> curves) {
        return max(IntStream.range(0, 6)
                .mapToDouble(level ->
                        max(each(curves, one -> one.mean()[level])) - min(each(curves, one -> one.mean()[level])))
                .toArray());
    }

    private static boolean grows(Curve curve) {
        return rises(curve.mean()) && curve.mode()[curve.mode().length - 1] > 5;
    }

    private static boolean rises(double[] values) {
        return IntStream.range(1, values.length).allMatch(i -> values[i] > values[i - 1]);
    }

    private static boolean hump(double[] values, double margin) {
        return max(values) - Math.max(values[0], values[values.length - 1]) >= margin;
    }

    private static int peak(double[] values) {
        return IntStream.range(0, values.length)
                .filter(i -> values[i] == max(values))
                .findFirst()
                .orElse(-1);
    }

    private static <T> double[] each(List<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).toArray();
    }

    private static double[] differences(double[] a, double[] b) {
        return IntStream.range(0, a.length)
                .mapToDouble(i -> Math.abs(a[i] - b[i]))
                .toArray();
    }

    private static double[] row(double... values) {
        return values;
    }

    private static double[] part(double[] values, int from, int to) {
        return Arrays.copyOfRange(values, from, to);
    }

    private static double max(double[] values) {
        return Arrays.stream(values).max().orElseThrow();
    }

    private static double min(double[] values) {
        return Arrays.stream(values).min().orElseThrow();
    }
}
