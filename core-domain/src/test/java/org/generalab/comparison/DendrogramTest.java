package org.generalab.comparison;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.generalab.testing.Fixtures.profile;

import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Profile;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.testing.Reference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DendrogramTest {
    @Test
    void countsDifferingPatternsAndHalvesForUndecidedCells() {
        assertThat(Hamming.distance(profile("AABABBBB"), profile("AABBBBAB"))).isEqualTo(2);
        assertThat(Hamming.distance(profile("A??_"), profile("BA_B"))).isEqualTo(2);
    }

    private static Set<Profile> members(Tree tree, List<Profile> leaves, int node) {
        return tree.leavesUnder(node).stream().map(leaves::get).collect(Collectors.toSet());
    }

    @ParameterizedTest
    @EnumSource(Linkage.class)
    void matchesScipy(Linkage linkage) {
        Reference.cases("linkage").forEach(example -> {
            List<Profile> profiles = example.get("profiles")
                    .valueStream()
                    .map(text -> Profile.parse(text.asString(), List.of("0", "1")))
                    .toList();
            Tree scipy = new Tree(
                    example.at("/expected/" + linkage.name().toLowerCase(Locale.ROOT) + "/merges")
                            .valueStream()
                            .map(m -> new Tree.Merge(
                                    m.get(0).asInt(),
                                    m.get(1).asInt(),
                                    m.get(2).asDouble(),
                                    m.get(3).asLong()))
                            .toList(),
                    0);
            Dendrogram ours = Dendrogram.of(profiles, linkage);
            boolean ties = example.get("ties").asBoolean();
            assertGreedy(ours, linkage);
            assertThat(ours.tiedMerges() > 0).isEqualTo(ties);
            for (int m = 0; m < scipy.merges().size() && (!ties || linkage == Linkage.SINGLE); m++) {
                assertThat(ours.merges().get(m).height())
                        .isCloseTo(scipy.merges().get(m).height(), within(1e-9));
                if (!ties) {
                    assertThat(members(ours.tree(), ours.leaves(), profiles.size() + m))
                            .isEqualTo(members(scipy, profiles, profiles.size() + m));
                }
            }
        });
    }

    @ParameterizedTest
    @EnumSource(Linkage.class)
    void randomWeightedProfilesMergeClosestPairsInAnyOrder(Linkage linkage) {
        Draws draws = new Seed(3).draws();
        for (int round = 0; round < 40; round++) {
            List<String> categories = List.of("A", "B", "C").subList(0, 2 + round % 2);
            int cells = round % 5 == 0 ? 70 : 1 + draws.below(6);
            int undecided = round % 3 == 0 ? 0 : 2;
            List<Profile> profiles = Stream.generate(() ->
                            new Profile(categories, cells, i -> draws.below(categories.size() + undecided) - undecided))
                    .limit(1 + draws.below(40))
                    .toList();
            Dendrogram tree = Dendrogram.of(profiles, linkage);
            assertGreedy(tree, linkage);
            assertThat(Dendrogram.of(draws.shuffled(profiles), linkage)).isEqualTo(tree);
        }
    }

    /** Each merge joins a closest pair, at their distance by the definition. */
    private static void assertGreedy(Dendrogram dendrogram, Linkage linkage) {
        Map<Integer, List<Profile>> alive = new HashMap<>();
        int next = dendrogram.leaves().size();
        IntStream.range(0, next)
                .forEach(i -> alive.put(
                        i,
                        Collections.nCopies(
                                dendrogram.counts().get(i).intValue(),
                                dendrogram.leaves().get(i))));
        for (Tree.Merge merge : dendrogram.merges()) {
            double least = alive.keySet().stream()
                    .flatMapToDouble(a -> alive.keySet().stream()
                            .filter(b -> b > a)
                            .mapToDouble(b -> distance(alive.get(a), alive.get(b), linkage)))
                    .min()
                    .orElseThrow();
            assertThat(merge.height())
                    .isCloseTo(least, within(1e-9))
                    .isCloseTo(distance(alive.get(merge.left()), alive.get(merge.right()), linkage), within(1e-9));
            List<Profile> joined = Stream.concat(
                            alive.remove(merge.left()).stream(), alive.remove(merge.right()).stream())
                    .toList();
            assertThat(merge.size()).isEqualTo(joined.size());
            alive.put(next++, joined);
        }
        assertThat(alive).hasSize(1);
    }

    private static double distance(List<Profile> a, List<Profile> b, Linkage linkage) {
        DoubleSummaryStatistics all = a.stream()
                .flatMapToDouble(x -> b.stream().mapToDouble(y -> Hamming.distance(x, y)))
                .summaryStatistics();
        return linkage == Linkage.AVERAGE
                ? all.getAverage()
                : linkage == Linkage.COMPLETE ? all.getMax() : all.getMin();
    }
}
