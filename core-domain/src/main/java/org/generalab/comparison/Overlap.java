package org.generalab.comparison;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Sums;

/**
 * How the set M of a model's profiles overlaps the people's, in the universe U of all possible profiles. H is the set of
 * people's fully decided profiles.
 *
 * @param shared the size of H ∩ M
 * @param expected the size to expect if M were drawn at random from U
 * @param chance the hypergeometric probability of so many or more
 * @param accommodated a: the share of people whose profile is in M; with undecided cells, some member agrees on the rest
 * @param unobserved b: the size of M \ H over that of U \ H
 * @param informative whether U is small enough for these measures, and g-distance, to tell models apart
 */
public record Overlap(
        int people,
        int humanProfiles,
        int modelProfiles,
        int shared,
        double expected,
        double chance,
        double accommodated,
        double unobserved,
        boolean informative) {
    public static final int MOST_INFORMATIVE_PATTERNS = 12;

    public static Overlap of(List<Profile> people, Collection<Profile> model) {
        Set<Profile> h = decided(people);
        Set<Profile> m = decided(model);
        int patterns = people.get(0).size();
        double universe =
                Math.min(1e300, StrictMath.pow(people.get(0).categories().size(), patterns));
        int shared = (int) h.stream().filter(m::contains).count();
        long[][] members = model.stream().map(Hamming::bits).toArray(long[][]::new);
        Map<Profile, Boolean> known = new HashMap<>();
        long matched = people.stream()
                .filter(person -> person.undecided() == 0
                        ? m.contains(person)
                        : known.computeIfAbsent(person, unused -> anyAgrees(members, Hamming.bits(person))))
                .count();
        return new Overlap(
                people.size(),
                h.size(),
                m.size(),
                shared,
                h.size() * (m.size() / universe),
                upperTail(universe, m.size(), h.size(), shared),
                (double) matched / people.size(),
                universe > h.size() ? (m.size() - shared) / (universe - h.size()) : 0,
                patterns <= MOST_INFORMATIVE_PATTERNS);
    }

    /** Whether some member gives all of a person's decided answers. */
    private static boolean anyAgrees(long[][] members, long[] person) {
        for (long[] member : members) {
            long lacking = 0;
            for (int w = 0; w < person.length; w++) {
                lacking |= person[w] & ~member[w];
            }
            if (lacking == 0) {
                return true;
            }
        }
        return false;
    }

    /** Each person's Hamming distance to the closest of a model's profiles. */
    public static double[] nearest(List<Profile> people, Collection<Profile> model) {
        long[][] members = model.stream().map(Hamming::bits).toArray(long[][]::new);
        Map<Profile, Double> known = new HashMap<>();
        return people.stream()
                .mapToDouble(person -> known.computeIfAbsent(person, unused -> {
                    long[] bits = Hamming.bits(person);
                    int least = Integer.MAX_VALUE;
                    for (long[] member : members) {
                        least = Math.min(least, Hamming.differingBits(bits, member));
                    }
                    return least / 2.0;
                }))
                .toArray();
    }

    /** sqrt(½ (1 - a)² + ½ b²), from Dome and Wills (2025). */
    public double gDistance() {
        return Math.sqrt(((1 - accommodated) * (1 - accommodated) + unobserved * unobserved) / 2);
    }

    private static Set<Profile> decided(Collection<Profile> profiles) {
        return profiles.stream().filter(profile -> profile.undecided() == 0).collect(Collectors.toSet());
    }

    /** P(X ≥ least) among {@code drawn} of {@code universe} things of which {@code marked} count. The universe may exceed any integer type. */
    static double upperTail(double universe, int marked, int drawn, int least) {
        double log =
                logChoose(marked, least) + logChoose(universe - marked, drawn - least) - logChoose(universe, drawn);
        double tail = 0;
        for (int x = least; x <= Math.min(marked, drawn); x++) {
            tail += StrictMath.exp(log);
            log += StrictMath.log((double) (marked - x) * (drawn - x) / (x + 1) / (universe - marked - drawn + x + 1));
        }
        return Math.min(1, tail);
    }

    private static double logChoose(double n, int k) {
        return Sums.of(k, i -> StrictMath.log((n - i) / (i + 1)));
    }
}
