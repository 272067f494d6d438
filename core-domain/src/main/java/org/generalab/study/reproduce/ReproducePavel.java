package org.generalab.study.reproduce;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.comparison.Census;
import org.generalab.comparison.ResponseProfile;
import org.generalab.experiment.Design;
import org.generalab.experiment.GroupMeans;
import org.generalab.experiment.Profile;
import org.generalab.learning.Population;
import org.generalab.network.NetworkSetup;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.reversed.Replays;
import org.generalab.reversed.Reversal;
import org.generalab.reversed.Target;
import org.generalab.study.Lab;
import org.generalab.study.enumerate.Enumerate;
import org.generalab.study.enumerate.Enumeration;
import org.generalab.study.reverse.Reversals;
import org.generalab.threshold.Dichotomy;
import org.generalab.threshold.Extensions;
import org.generalab.threshold.HiddenUnits;
import org.generalab.threshold.LayerSearch;

/** Computes what can be computed of Pavel, Gluck and Henkle (1988). Their 78 participants were never published. */
public final class ReproducePavel {
    private static final String XOR = "AAAABBBB";
    private static final String MODEL = "network:hidden=4,max-epochs=1000";
    private static final int WRONG_INITIAL_ANSWERS = 2;
    private static final int PICKS = 2000;

    private final Lab lab;

    public ReproducePavel(Lab lab) {
        this.lab = lab;
    }

    /** {@code medin} is the design and means of Medin et al. (1982), in the paper's order; {@code parity} is 3-bit parity. */
    public Pavel1988 run(GroupMeans.Group medin, Design parity, long seed) {
        Design design = medin.design();
        Enumeration experiment = new Enumerate(lab).run(design, new Enumerate.Request(null, false, List.of(XOR), seed));
        Enumeration parities = new Enumerate(lab).run(parity, new Enumerate.Request(null, false, List.of(), seed));
        Census xor = Census.of(
                Population.ofSolutions(new TreeMap<>(Map.of(Profile.parse(XOR, design.categories()), 1.0)), design),
                design);
        List<Pavel1988.Pick> picks = onePerSolution(design, experiment.hidden(), new Seed(seed).child("picks"));
        Pavel1988.EveryProfile reversal = everyProfile(design, new Seed(seed).child("reversal"));
        return new Pavel1988(
                new PavelClaims(design, parities, experiment, reversal).all(),
                parities,
                experiment,
                ResponseProfile.ofModel(xor, design, 0).cells(),
                ResponseProfile.ofMeans(medin, design).cells(),
                picks,
                reversal);
    }

    /** What the paper did, one weight vector for each solution, with the vector drawn at random. */
    private static List<Pavel1988.Pick> onePerSolution(Design design, int size, Seed seed) {
        Dichotomy problem = Dichotomy.of(design.training());
        Extensions any = new Extensions(problem, design.transfer(), Extensions.Weighting.UNIFORM);
        List<long[]> solutions = new LayerSearch(HiddenUnits.of(problem).orElseThrow(), size)
                .list(Extensions.MOST_SOLUTIONS, Double.POSITIVE_INFINITY)
                .orElseThrow();
        List<SortedMap<Profile, Double>> bySolution = solutions.stream()
                .map(layer -> any.profiles(List.of(layer), design.categories()).orElseThrow())
                .toList();
        Draws draws = seed.draws();
        Map<Integer, Long> counts = Stream.generate(() -> (int) bySolution.stream()
                        .map(profiles -> pick(profiles, draws))
                        .distinct()
                        .count())
                .limit(PICKS)
                .collect(Collectors.groupingBy(distinct -> distinct, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .map(entry -> new Pavel1988.Pick(entry.getKey(), (double) entry.getValue() / PICKS))
                .toList();
    }

    private static Profile pick(SortedMap<Profile, Double> shares, Draws draws) {
        return List.copyOf(shares.keySet())
                .get(draws.weighted(
                        shares.values().stream().mapToDouble(share -> share).toArray()));
    }

    private Pavel1988.EveryProfile everyProfile(Design design, Seed seed) {
        NetworkSetup setup = new NetworkSetup(design, lab.choose(MODEL).settings());
        List<Profile> profiles = allProfiles(design);
        List<Reversal> reversals = lab.keep("Reversing every profile", profiles, Reversal.class, profile -> {
            Seed key = seed.child(profile.toString());
            Target target = new Target(
                    initialAnswers(design, key.child("own")), design.training(), profile.decided(design.transfer()));
            return Reversal.of(setup, design, target, initialAnswers(design, key.child("other")), key);
        });
        return new Pavel1988.EveryProfile(
                MODEL,
                profiles.size(),
                WRONG_INITIAL_ANSWERS,
                Reversal.NETWORKS * Reversal.REPLAYS_EACH,
                Reversals.ByStart.of(reversals, Replays.Score::recovered));
    }

    static List<Profile> allProfiles(Design design) {
        int cells = design.transfer().size();
        return IntStream.range(0, 1 << cells)
                .mapToObj(bits -> new Profile(design.categories(), cells, i -> (bits >> i) & 1))
                .toList();
    }

    private static List<Design.Item> initialAnswers(Design design, Seed seed) {
        List<Design.Item> items = seed.draws().shuffled(design.training());
        return IntStream.range(0, items.size())
                .mapToObj(i -> i < WRONG_INITIAL_ANSWERS
                        ? new Design.Item(
                                items.get(i).stimulus(), 1 - items.get(i).category())
                        : items.get(i))
                .toList();
    }
}
