package org.generalab.comparison;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Text;

/**
 * Generalization profiles clustered by Hamming distance. Identical profiles are one leaf.
 *
 * @param leaves the distinct profiles, sorted
 * @param counts how many learners gave each
 */
public record Dendrogram(List<Profile> leaves, List<Long> counts, List<Tree.Merge> merges, int tiedMerges) {
    public static final int MOST_LEAVES = 50_000;
    public static final int MOST_PATTERNS = 30_000;

    public static Dendrogram of(Map<Profile, Long> counts, Linkage linkage) {
        List<Map.Entry<Profile, Long>> sorted =
                counts.entrySet().stream().sorted(Map.Entry.comparingByKey()).toList();
        List<Profile> leaves = sorted.stream().map(Map.Entry::getKey).toList();
        if (leaves.size() > MOST_LEAVES || leaves.get(0).size() > MOST_PATTERNS) {
            throw new BadInput("Clustering takes at most " + Text.count(MOST_LEAVES, "distinct profile") + " of "
                    + Text.count(MOST_PATTERNS, "pattern") + ". Narrow the profiles with --transfer.");
        }
        long[] weights = sorted.stream().mapToLong(Map.Entry::getValue).toArray();
        Tree tree = Tree.of(
                linkage == Linkage.AVERAGE
                        ? new MeanDistances(leaves, weights)
                        : new ExtremeDistances(leaves, linkage == Linkage.COMPLETE),
                weights);
        return new Dendrogram(leaves, Arrays.stream(weights).boxed().toList(), tree.merges(), tree.tiedMerges());
    }

    public static Dendrogram of(List<Profile> profiles, Linkage linkage) {
        return of(profiles.stream().collect(Collectors.groupingBy(profile -> profile, Collectors.counting())), linkage);
    }

    public Tree tree() {
        return new Tree(merges, tiedMerges);
    }
}
