package org.generalab.inference;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Stimulus;
import org.generalab.numeric.Draws;

/** Other training sets for a design: as many items in each category, from the same pool of patterns. */
public final class TrainingSets {
    /** Up to this many bits the pool is every pattern, and sets that differ by the order of features count as one. */
    public static final int MOST_BITS = 8;

    private final Design design;
    private final List<Stimulus> pool;
    private final boolean complete;
    private final Set<List<Integer>> seen = new HashSet<>();

    public TrainingSets(Design design) {
        this.design = design;
        complete = design.isBits() && design.features() <= MOST_BITS;
        pool = complete
                ? IntStream.range(0, 1 << design.features())
                        .mapToObj(p -> Stimulus.ofBits(p, design.features()))
                        .toList()
                : design.stimuli().stream().sorted().toList();
    }

    /** The design that trains on these items, equally often, and may ask about the rest of the pool. */
    public Design with(List<Design.Item> items) {
        List<Design.Item> sorted = items.stream()
                .sorted(Comparator.comparingInt(Design.Item::category).thenComparing(Design.Item::stimulus))
                .toList();
        Set<Stimulus> trained = items.stream().map(Design.Item::stimulus).collect(Collectors.toSet());
        return new Design(
                design.categories(),
                sorted,
                IntStream.range(0, sorted.size()).boxed().toList(),
                pool.stream().filter(pattern -> !trained.contains(pattern)).toList(),
                List.of());
    }

    public List<Design.Item> random(Draws draws) {
        List<Stimulus> order = draws.shuffled(pool);
        List<Integer> categories =
                design.training().stream().map(Design.Item::category).sorted().toList();
        return IntStream.range(0, categories.size())
                .mapToObj(i -> new Design.Item(order.get(i), categories.get(i)))
                .toList();
    }

    /** One item trades places with another pattern, which may be an item too. */
    public List<Design.Item> neighbour(List<Design.Item> items, Draws draws) {
        Stimulus one = items.get(draws.below(items.size())).stimulus();
        Stimulus other = pool.get(draws.below(pool.size()));
        return items.stream()
                .map(item -> new Design.Item(
                        item.stimulus().equals(one) ? other : item.stimulus().equals(other) ? one : item.stimulus(),
                        item.category()))
                .toList();
    }

    /** Whether no set like this one, up to reordering and flipping features, has been offered before. */
    public boolean isNew(List<Design.Item> items) {
        int[] places = items.stream()
                .mapToInt(item -> Collections.binarySearch(pool, item.stimulus()))
                .toArray();
        int[] offsets =
                items.stream().mapToInt(item -> item.category() * pool.size()).toArray();
        int[] least = codes(places, offsets);
        int first = Arrays.stream(offsets).min().orElseThrow();
        for (int i = 0; complete && i < places.length; i++) {
            int flipped = places[i]; // the least form has a pattern of zeros in its first category
            if (offsets[i] == first) {
                least = reordered(
                        Arrays.stream(places).map(pattern -> pattern ^ flipped).toArray(),
                        offsets,
                        design.features(),
                        least);
            }
        }
        return seen.add(Arrays.stream(least).boxed().toList());
    }

    private static int[] codes(int[] places, int[] offsets) {
        int[] codes = new int[places.length];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = places[i] + offsets[i];
        }
        Arrays.sort(codes);
        return codes;
    }

    /** The least form over every order of the lowest so many bits. */
    private static int[] reordered(int[] patterns, int[] offsets, int bits, int[] leastSoFar) {
        if (bits == 1) {
            int[] codes = codes(patterns, offsets);
            return Arrays.compare(codes, leastSoFar) < 0 ? codes : leastSoFar;
        }
        int[] least = leastSoFar;
        int[] swapped = new int[patterns.length];
        for (int bit = 0; bit < bits; bit++) {
            for (int i = 0; i < swapped.length; i++) {
                int differ = ((patterns[i] >> bit) ^ (patterns[i] >> (bits - 1))) & 1;
                swapped[i] = patterns[i] ^ (differ << bit) ^ (differ << (bits - 1));
            }
            least = reordered(swapped, offsets, bits - 1, least);
        }
        return least;
    }
}
