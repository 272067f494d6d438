package org.generalab.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;

/** The simple rules that people are grouped by, each with the profile that it gives. */
public final class NamedRules {
    /** Pairs are tried among the first so many features, and boundaries among so many places. */
    private static final int MOST_PAIRED = 16;

    private static final int MOST_BOUNDARIES = 12;

    /** A rule, its profile, and its share of the training patterns right. */
    public record Rule(String name, Profile profile, double accuracy) {}

    private final Design design;
    private final List<Rule> rules = new ArrayList<>();

    private NamedRules(Design design) {
        this.design = design;
    }

    /** The rules that do at least as well as chance on the training patterns: the most accurate first, and then the simplest. */
    public static List<Rule> of(Design design) {
        NamedRules named = new NamedRules(design);
        boolean two = design.categories().size() == 2;
        for (int i = 0; i < design.features(); i++) {
            int feature = i;
            if (two) {
                named.addBest("x" + (i + 1) + " alone", named.sides(i).toList());
            } else {
                named.add(
                        "x" + (i + 1) + " alone",
                        s -> named.nearest(item ->
                                Math.abs(s.feature(feature) - item.stimulus().feature(feature))));
            }
        }
        for (int i = 0; two && i < Math.min(MOST_PAIRED, design.features()); i++) {
            for (int j = i + 1; j < Math.min(MOST_PAIRED, design.features()); j++) {
                List<ToIntFunction<Stimulus>> seconds = named.sides(j).toList();
                named.addBest(
                        "XOR of x" + (i + 1) + " and x" + (j + 1),
                        named.sides(i)
                                .flatMap(a -> seconds.stream()
                                        .<ToIntFunction<Stimulus>>map(b -> s -> -a.applyAsInt(s) * b.applyAsInt(s)))
                                .toList());
            }
        }
        double[][] prototypes = named.prototypes();
        if (two && design.isBits()) {
            named.add(
                    "feature count",
                    s -> category((int) Sums.of(
                            s.size(), i -> Math.signum(prototypes[0][i] - prototypes[1][i]) * (2 * s.feature(i) - 1))));
        }
        named.add(
                "nearest prototype",
                s -> Profile.strongest(prototypes.length, k -> -distance(design.scaled(s), prototypes[k], 2)));
        named.add(
                "nearest exemplar",
                s -> named.nearest(item -> distance(design.scaled(s), design.scaled(item.stimulus()), 1)));
        return named.rules.stream()
                .sorted(Comparator.comparingDouble(Rule::accuracy).reversed())
                .toList();
    }

    /** +1 is the first category, -1 the second, and 0 undecided. */
    private static int category(int side) {
        return side > 0 ? 0 : side < 0 ? 1 : Profile.TIED;
    }

    /** Which side of a boundary on one feature a pattern lies, for boundaries between trained values, the most central first. */
    private Stream<ToIntFunction<Stimulus>> sides(int feature) {
        DoubleSummaryStatistics range =
                design.trained().stream().mapToDouble(s -> s.feature(feature)).summaryStatistics();
        double centre = (range.getMin() + range.getMax()) / 2;
        return Arrays.stream(design.boundaries(feature))
                .boxed()
                .sorted(Comparator.comparingDouble(boundary -> Math.abs(boundary - centre)))
                .limit(MOST_BOUNDARIES)
                .map(boundary -> s -> (int) Math.signum(s.feature(feature) - boundary));
    }

    /** Adds the most accurate of some two-way rules. One that is at chance is added both ways round. */
    private void addBest(String name, List<ToIntFunction<Stimulus>> candidates) {
        candidates.stream()
                .max(Comparator.comparingDouble(side -> Math.abs(accuracy(s -> category(side.applyAsInt(s))) - 0.5)))
                .ifPresent(side -> {
                    boolean atChance = accuracy(s -> category(side.applyAsInt(s))) == 0.5;
                    add(name, s -> category(side.applyAsInt(s)));
                    add(atChance ? name + ", reversed" : name, s -> category(-side.applyAsInt(s)));
                });
    }

    private void add(String name, ToIntFunction<Stimulus> answer) {
        Rule rule = new Rule(
                name,
                new Profile(
                        design.categories(),
                        design.transfer().size(),
                        i -> answer.applyAsInt(design.transfer().get(i))),
                accuracy(answer));
        if (rule.accuracy() >= 1.0 / design.categories().size()
                && 2 * rule.profile().undecided() <= rule.profile().size()) {
            rules.add(rule);
        }
    }

    private double accuracy(ToIntFunction<Stimulus> answer) {
        return Sums.mean(design.training(), item -> {
            int given = answer.applyAsInt(item.stimulus());
            return given == item.category()
                    ? 1
                    : given < 0 ? 1.0 / design.categories().size() : 0;
        });
    }

    /** The commonest category among the nearest training patterns. */
    private int nearest(ToDoubleFunction<Design.Item> distance) {
        double[] distances = design.training().stream().mapToDouble(distance).toArray();
        double least = Arrays.stream(distances).min().orElseThrow();
        return Profile.strongest(
                design.categories().size(),
                k -> Sums.of(
                        distances.length,
                        i -> distances[i] == least && design.training().get(i).category() == k ? 1 : 0));
    }

    private double[][] prototypes() {
        return IntStream.range(0, design.categories().size())
                .mapToObj(k -> {
                    List<double[]> members = design.training().stream()
                            .filter(item -> item.category() == k)
                            .map(item -> design.scaled(item.stimulus()))
                            .toList();
                    return IntStream.range(0, design.features())
                            .mapToDouble(i -> Sums.mean(members, member -> member[i]))
                            .toArray();
                })
                .toArray(double[][]::new);
    }

    /** Σ |a - b|^power, rounded so that equal distances compare equal. */
    private static double distance(double[] a, double[] b, int power) {
        return Math.rint(1e9
                * Sums.of(a.length, i -> power == 1 ? Math.abs(a[i] - b[i]) : (a[i] - b[i]) * (a[i] - b[i])));
    }
}
