package org.generalab.study.reproduce;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.special.Beta;
import org.generalab.comparison.Census;
import org.generalab.comparison.Hamming;
import org.generalab.comparison.Interval;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Text;
import org.generalab.study.enumerate.Enumerate;
import org.generalab.study.enumerate.Enumeration;
import org.generalab.threshold.Need;
import org.jspecify.annotations.Nullable;

/** The claims of Pavel, Gluck and Henkle (1988), each against what was computed. The thresholds are ours. */
record PavelClaims(Design design, Enumeration parity, Enumeration experiment, Pavel1988.EveryProfile reversal) {
    private static final String UNPUBLISHED =
            "Not testable: it needs the paper's participants, whose data were never published.";
    /** The paper's counts of people who met the criterion, and of those who gave the XOR profile. */
    private static final int LEARNERS = 39;

    private static final int XOR_LEARNERS = 15;

    List<Claim> all() {
        return Stream.of(networks(), people(), reversed()).flatMap(List::stream).toList();
    }

    private static Claim count(String id, String paper, int stated, @Nullable Number ours) {
        return new Claim(
                id, paper, "the count is " + stated, String.valueOf(ours), ours != null && ours.intValue() == stated);
    }

    private static Claim untestable(String id, String paper) {
        return new Claim(id, paper, "", UNPUBLISHED, null);
    }

    private List<Enumeration.Weighted> weightings() {
        return requireNonNull(experiment.reach()).weightings();
    }

    private List<Claim> networks() {
        int reachable = requireNonNull(experiment.reachableProfiles());
        List<Profile> profiles = weightings().get(0).profiles().stream()
                .map(Census.Share::profile)
                .toList();
        double widest = profiles.stream()
                .flatMapToDouble(a -> profiles.stream().mapToDouble(b -> Hamming.distance(a, b)))
                .max()
                .orElseThrow();
        List<String> thirds = Stream.of(2, 3)
                .filter(third -> determine(0, 1, third))
                .map(third -> "x" + (third + 1))
                .toList();
        long xorRight = design.training().stream()
                .filter(item -> (item.stimulus().feature(2) == item.stimulus().feature(3)) == (item.category() == 0))
                .count();
        return List.of(
                count("P1", "3-bit parity needs 3 hidden units", 3, parity.minimalHidden()),
                count("P2", "3-bit parity has 62 minimal solutions", 62, parity.solutions()),
                count("P3", "The experiment's task needs 2 hidden units", 2, experiment.minimalHidden()),
                count("P4", "It has 18 minimal solutions", 18, experiment.solutions()),
                new Claim(
                        "P5",
                        "Those 18 solutions have 8 generalization profiles",
                        "the solutions reach 8 profiles",
                        "They reach " + reachable + " of 256, and "
                                + weightings().get(1).distinctProfiles() + " with the smallest weights",
                        reachable == 8),
                new Claim(
                        "P6",
                        "The number of solutions rises rapidly with hidden units",
                        "one more unit gives at least ten times as many, in both tasks",
                        growth(parity) + "; " + growth(experiment),
                        Stream.of(parity, experiment)
                                .allMatch(task -> larger(task).doubleValue()
                                        >= 10 * requireNonNull(task.solutions()).doubleValue())),
                new Claim(
                        "P7",
                        "A few more units rapidly raise the chance that a random hidden layer solves the task (Figure 1)",
                        "the share never falls, and passes 50% by 12 units, in both tasks",
                        "Over 50% from " + half(parity) + " units for parity and " + half(experiment)
                                + " for the experiment",
                        rises(parity) && rises(experiment)),
                new Claim(
                        "P8",
                        "The XOR of the last two dimensions classifies the training patterns",
                        "all 8 are right",
                        xorRight + " of 8",
                        xorRight == 8),
                new Claim(
                        "P9",
                        "So do the first two dimensions with one other",
                        "x1, x2 and a third determine the category",
                        thirds.isEmpty() ? "Neither does" : "With " + String.join(" or ", thirds),
                        !thirds.isEmpty()),
                count("P10", "There are four minimal disjunctive normal forms", 4, experiment.minimalRules()),
                new Claim(
                        "P11",
                        "Networks find many very different solutions",
                        "two minimal networks differ on at least 6 of 8 transfer patterns",
                        "On up to " + Text.plain(widest),
                        widest >= 6));
    }

    private boolean determine(int... features) {
        return design.training().stream()
                .collect(Collectors.groupingBy(
                        item -> Arrays.stream(features)
                                .mapToObj(item.stimulus()::feature)
                                .toList(),
                        Collectors.mapping(Design.Item::category, Collectors.toSet())))
                .values()
                .stream()
                .allMatch(categories -> categories.size() == 1);
    }

    private static BigInteger larger(Enumeration task) {
        return requireNonNull(task.sizes().get(task.hidden()).solutions());
    }

    private static String growth(Enumeration task) {
        return task.solutions() + " to " + Text.fixed(larger(task).doubleValue(), 0);
    }

    private static int half(Enumeration task) {
        return task.sizes().stream()
                .filter(size -> requireNonNull(size.share()) > 0.5)
                .mapToInt(Enumeration.Size::hidden)
                .min()
                .orElse(0);
    }

    /** A sampled share counts as lower only if its whole interval is. */
    private static boolean rises(Enumeration task) {
        List<Enumeration.Size> sizes = task.sizes();
        return half(task) > 0
                && IntStream.range(1, sizes.size())
                        .allMatch(k -> Optional.ofNullable(sizes.get(k).interval())
                                        .map(Interval::high)
                                        .orElse(requireNonNull(sizes.get(k).share()))
                                >= requireNonNull(sizes.get(k - 1).share()));
    }

    private List<Claim> people() {
        Profile xor = experiment.witnesses().get(0).profile();
        double[] shares = weightings().stream()
                .mapToDouble(weighted -> weighted.profiles().stream()
                        .filter(share -> share.profile().equals(xor))
                        .mapToDouble(Census.Share::share)
                        .findFirst()
                        .orElse(0))
                .toArray();
        double tail = Beta.regularizedBeta(Math.max(shares[0], shares[1]), XOR_LEARNERS, LEARNERS - XOR_LEARNERS + 1);
        long xorRules = experiment.rules().stream()
                .filter(rule -> rule.profile().equals(xor))
                .count();
        int largest = ReproducePavel.allProfiles(design).stream()
                .mapToInt(profile -> Objects.requireNonNullElse(
                        Need.of(design, profile, Enumerate.MOST_HIDDEN, 1e9)
                                .orElseThrow()
                                .atMost(),
                        Integer.MAX_VALUE))
                .max()
                .orElseThrow();
        return List.of(
                untestable("P12", "39 of 78 people met the criterion, and 15 of those gave the XOR profile"),
                untestable("P13", "Each person answers deterministically, so statistical models fail"),
                new Claim(
                        "P14",
                        "The minimal rules' response profile differs considerably from people's",
                        "",
                        UNPUBLISHED + " XOR is " + xorRules + " of the " + experiment.minimalRules() + " rules.",
                        null),
                new Claim(
                        "P15",
                        "Minimal networks, all equally likely, are a poor model of people",
                        "the paper's 15 XOR profiles among 39 have p < .001 under both weightings",
                        "P(XOR) is 1/" + Math.round(1 / shares[0]) + " or 1/" + Math.round(1 / shares[1])
                                + "; p is at most " + String.format(Locale.ROOT, "%.0e", tail),
                        tail < 0.001),
                untestable("P16", "People and networks share only three profiles, as chance would have it (Figure 4)"),
                new Claim(
                        "P17",
                        "Somewhat larger networks could give people's solutions",
                        "every possible profile needs at most 4 hidden units",
                        "At most " + largest,
                        largest <= 4),
                untestable("P18", "XOR learners and the others have different learning curves for particular patterns"),
                untestable("P19", "XOR learners give fewer stable wrong responses (Figure 5)"),
                untestable("P20", "Those who never learned followed wrong rules and did not guess"));
    }

    private List<Claim> reversed() {
        double random = requireNonNull(reversal.recovered().random());
        double reversed = requireNonNull(reversal.recovered().reversed());
        return List.of(new Claim(
                "P21",
                "Reversed learning often finds initial conditions that favour the desired solution",
                "over all 256 profiles as targets, it recovers at least a quarter, and ten times what random starts do",
                Text.fixed(100 * reversed, 1) + "%, against " + Text.fixed(100 * random, 1) + "%",
                reversed >= 0.25 && reversed >= 10 * random));
    }
}
