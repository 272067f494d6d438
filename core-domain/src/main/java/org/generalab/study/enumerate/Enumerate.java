package org.generalab.study.enumerate;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.generalab.comparison.Census;
import org.generalab.comparison.Interval;
import org.generalab.comparison.ResponseProfile;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Text;
import org.generalab.learning.Population;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.study.Lab;
import org.generalab.study.Layout;
import org.generalab.study.enumerate.LayerCounter.Counted;
import org.generalab.threshold.Dichotomy;
import org.generalab.threshold.Extensions;
import org.generalab.threshold.HiddenUnits;
import org.generalab.threshold.MinimalRules;
import org.generalab.threshold.Need;
import org.generalab.threshold.RandomWeights;
import org.jspecify.annotations.Nullable;

/** Finds the threshold networks and minimal rules that solve a binary design, and the profiles that they give. */
public final class Enumerate {
    public static final int MOST_HIDDEN = 12;

    /** Budgets are as in {@link LayerSearch#cost()}: some tens of seconds for the size asked about, and a moment for the others. */
    private static final double BUDGET = 3e10;

    private static final double CURVE_BUDGET = 3e8;
    private static final int DRAWS = 40_000;
    private static final int CURVE_DRAWS = 4000;
    private static final int SAMPLED_NETWORKS = 4000;
    private static final int LISTED = 4096;

    /**
     * What to find.
     *
     * @param hidden null for the smallest size that has a solution
     * @param profiles to find witnesses for
     */
    public record Request(@Nullable Integer hidden, boolean countOnly, List<String> profiles, long seed) {
        public Request {
            if (hidden != null && (hidden < 1 || hidden > MOST_HIDDEN)) {
                throw new BadInput("--hidden must be from 1 to " + MOST_HIDDEN + ".");
            }
        }
    }

    private final Lab lab;

    public Enumerate(Lab lab) {
        this.lab = lab;
    }

    public Enumeration run(Design design, Request request) {
        Dichotomy.objection(design).ifPresent(reason -> {
            throw new BadInput("enumerate cannot take this design: " + reason);
        });
        List<Profile> asked =
                request.profiles().stream().map(text -> profile(text, design)).toList();
        Dichotomy problem = Dichotomy.of(design.training());
        Seed seed = new Seed(request.seed());
        LayerCounter counter = new LayerCounter(lab, problem, seed);
        SortedMap<Integer, Counted> counts = new TreeMap<>();
        int size = Objects.requireNonNullElse(request.hidden(), 1);
        Counted counted = counter.count(size, BUDGET, DRAWS);
        counts.put(size, counted);
        while (request.hidden() == null && !counted.size().solves() && size < MOST_HIDDEN) {
            counted = counter.count(++size, BUDGET, DRAWS);
            counts.put(size, counted);
        }
        HiddenUnits hidden = counter.hidden();
        for (int other = 1;
                !request.countOnly() && other <= Math.min(MOST_HIDDEN, hidden == null ? MOST_HIDDEN : hidden.count());
                other++) {
            counts.computeIfAbsent(other, k -> counter.count(k, CURVE_BUDGET, CURVE_DRAWS));
        }
        List<Enumeration.Size> sizes =
                counts.values().stream().map(Counted::size).toList();
        Enumeration.Size chosen = counted.size();
        Enumeration.Reach reach =
                request.countOnly() || design.transfer().isEmpty() ? null : reach(design, problem, counted, seed);
        Optional<List<MinimalRules.Rule>> rules = request.countOnly() ? Optional.empty() : MinimalRules.of(problem);
        Interval interval = chosen.interval() == null || hidden == null
                ? null
                : new Interval(
                        chosen.interval().low() * hidden.layers(size),
                        chosen.interval().high() * hidden.layers(size));
        return new Enumeration(
                Layout.of(design),
                hidden == null ? null : hidden.count(),
                size,
                minimal(sizes),
                chosen.solutions(),
                chosen.exact(),
                interval,
                sizes,
                reach != null ? Integer.valueOf(reach.weightings().get(0).distinctProfiles()) : null,
                reach,
                rules.map(List::size).orElse(null),
                rules.orElse(List.of()).stream()
                        .limit(LISTED)
                        .map(rule -> new Enumeration.Rule(
                                rule.toString(),
                                new Profile(
                                        design.categories(),
                                        design.transfer().size(),
                                        i -> rule.covers(design.transfer().get(i)) ? 0 : 1)))
                        .toList(),
                lab.map("Searching for witnesses", asked, profile -> verdict(design, profile, chosen.hidden())),
                notes(chosen, hidden == null, reach, !request.countOnly() && rules.isEmpty()));
    }

    private static Profile profile(String text, Design design) {
        Profile profile = Profile.parse(text, design.categories());
        if (profile.size() != design.transfer().size()) {
            throw new BadInput("--profile " + text + " has " + Text.count(profile.size(), "cell")
                    + ", but the design has " + Text.count(design.transfer().size(), "transfer pattern") + ": "
                    + Text.some(design.transfer()) + ".");
        }
        return profile;
    }

    /** The first size with a solution, if every smaller one is proven to have none. */
    private static @Nullable Integer minimal(List<Enumeration.Size> sizes) {
        for (int i = 0; i < sizes.size() && sizes.get(i).hidden() == i + 1; i++) {
            if (sizes.get(i).solves()) {
                return i + 1;
            }
            if (!sizes.get(i).exact()) {
                break;
            }
        }
        return null;
    }

    private static Enumeration.Verdict verdict(Design design, Profile profile, int size) {
        Need need = Need.of(design, profile, size, BUDGET / 4)
                .orElseThrow(
                        () -> new BadInput(
                                "A witness can be searched for over at most " + Dichotomy.MOST_PATTERNS
                                        + " training and transfer patterns. Narrow the profile with --transfer, or mark cells that do not matter with ?."));
        return new Enumeration.Verdict(
                profile,
                need.witness() != null ? Boolean.TRUE : need.atLeast() > size ? Boolean.FALSE : null,
                need.atLeast(),
                need.witness());
    }

    private Enumeration.Reach reach(Design design, Dichotomy problem, Counted counted, Seed seed) {
        BigInteger possible = BigInteger.ONE.shiftLeft(design.transfer().size());
        Optional<List<long[]>> all = counted.all().get();
        List<Enumeration.Weighted> exact = new ArrayList<>();
        for (Extensions.Weighting weighting : Extensions.Weighting.values()) {
            all.filter(solutions -> Extensions.suits(design) || solutions.isEmpty())
                    .flatMap(solutions -> solutions.isEmpty()
                            ? Optional.of(new TreeMap<Profile, Double>())
                            : new Extensions(problem, design.transfer(), weighting)
                                    .profiles(solutions, design.categories()))
                    .ifPresent(profiles ->
                            exact.add(weighted(weighting.name().toLowerCase(Locale.ROOT), profiles, design, 0)));
        }
        if (exact.size() == Extensions.Weighting.values().length) {
            return new Enumeration.Reach(true, possible, null, exact);
        }
        List<long[]> layers = all.orElseGet(() -> counted.sample().get().resample(SAMPLED_NETWORKS));
        int networks = layers.isEmpty() ? 0 : SAMPLED_NETWORKS;
        SortedMap<Profile, Double> seen = new TreeMap<>();
        lab.map("Sampling networks", IntStream.range(0, networks).boxed().toList(), i -> {
                    Draws draws = seed.child("weights").child(i).draws();
                    return RandomWeights.profile(
                            problem,
                            layers.get(draws.below(layers.size())),
                            design.transfer(),
                            design.categories(),
                            draws);
                })
                .forEach(profile -> seen.merge(profile, 1.0, Double::sum));
        double coverage =
                1 - (double) seen.values().stream().filter(times -> times == 1).count() / networks;
        exact.add(0, weighted("gaussian", seen, design, networks));
        return new Enumeration.Reach(false, possible, Sums.defined(coverage), exact);
    }

    /** Summarizes transfer profiles; {@code networks} is the size of a sample, or 0. */
    private static Enumeration.Weighted weighted(
            String name, SortedMap<Profile, Double> profiles, Design design, int networks) {
        Design probed =
                new Design(design.categories(), design.training(), design.epoch(), design.transfer(), List.of());
        Census census = Census.of(Population.ofSolutions(profiles, probed), probed);
        return new Enumeration.Weighted(
                name,
                profiles.size(),
                census.profiles().stream().limit(LISTED).toList(),
                ResponseProfile.ofModel(census, probed, networks).cells());
    }

    private static List<String> notes(
            Enumeration.Size size, boolean unlisted, Enumeration.@Nullable Reach reach, boolean noRules) {
        List<String> notes = new ArrayList<>();
        if (!size.exact()) {
            notes.add((unlisted
                            ? "This design has too many distinct hidden units to list, so solutions cannot be counted. The share that solve it"
                            : "There are too many layers of " + size.hidden() + " units to search, so the count")
                    + " is an estimate from " + Text.count(requireNonNull(size.draws()), "draw") + " of "
                    + size.drawnFrom() + ". For an exact count, use fewer hidden units, patterns or bits.");
        }
        if (reach != null && !reach.exact()) {
            notes.add("The reachable profiles are too many to go through, so they are an estimate from "
                    + Text.count(SAMPLED_NETWORKS, "network") + " (" + RandomWeights.DISTRIBUTION
                    + "). --profile searches for any one profile.");
        }
        if (noRules) {
            notes.add("The search for minimal rules is too large. It takes up to " + MinimalRules.MOST_BITS
                    + " bits, and is quicker with fewer patterns.");
        }
        return notes;
    }
}
