package org.generalab.study.describe;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.comparison.Dendrogram;
import org.generalab.comparison.Linkage;
import org.generalab.comparison.Tree;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Profile;
import org.generalab.experiment.ProfileCounts;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;
import org.generalab.study.Input;
import org.generalab.study.Result;
import org.generalab.study.Transfer;

/**
 * Profiles clustered by Hamming distance.
 *
 * @param patterns what the profiles' cells stand for; empty if not known
 * @param leaves the distinct profiles, sorted and numbered from 0
 * @param members for each leaf, who gave it
 */
public record Clustering(
        boolean simulated,
        Linkage linkage,
        List<Stimulus> patterns,
        List<Profile> leaves,
        List<Tree.Merge> merges,
        int tiedMerges,
        List<Leaf> members)
        implements Result {

    /** A distinct profile, with how many gave it and who they were. */
    public record Leaf(int leaf, Profile profile, long count, List<String> labels) {}

    /** Clusters a profiles file, or the people of a trials file whose conditions share their transfer patterns. */
    public static Clustering of(Input input, Transfer transfer, Linkage linkage) {
        if (input.data() instanceof ProfileCounts counts) {
            if (!transfer.typed().isEmpty()) {
                throw new BadInput(
                        "--transfer needs a trials file: a profiles file does not say which pattern each cell is.");
            }
            return of(false, List.of(), counts.entries(), linkage);
        }
        Profiles profiles = Profiles.of(input.trials(), transfer);
        Set<List<Stimulus>> patterns = profiles.conditions().stream()
                .map(Profiles.Group::transfer)
                .filter(list -> !list.isEmpty())
                .collect(Collectors.toSet());
        if (patterns.size() > 1
                || profiles.participants().stream()
                                .map(person -> person.answers().categories())
                                .distinct()
                                .count()
                        > 1) {
            throw new BadInput("The conditions of " + input.origin().reference()
                    + " differ in their transfer patterns or categories, so their profiles cannot share a tree. Choose one with --condition: "
                    + Text.some(profiles.conditions().stream()
                            .map(Profiles.Group::name)
                            .toList()) + ".");
        }
        List<ProfileCounts.Entry> entries = profiles.participants().stream()
                .map(person -> new ProfileCounts.Entry(person.answers(), person.id(), 1))
                .toList();
        return of(profiles.simulated(), patterns.iterator().next(), entries, linkage);
    }

    private static Clustering of(
            boolean simulated, List<Stimulus> patterns, List<ProfileCounts.Entry> entries, Linkage linkage) {
        Dendrogram tree = Dendrogram.of(
                entries.stream()
                        .collect(Collectors.groupingBy(
                                ProfileCounts.Entry::profile, Collectors.summingLong(ProfileCounts.Entry::count))),
                linkage);
        Map<Profile, List<String>> labels = entries.stream()
                .filter(entry -> !entry.label().isEmpty())
                .sorted(Comparator.comparing(ProfileCounts.Entry::label, Text.NATURAL))
                .collect(Collectors.groupingBy(
                        ProfileCounts.Entry::profile,
                        Collectors.mapping(ProfileCounts.Entry::label, Collectors.toList())));
        List<Leaf> members = IntStream.range(0, tree.leaves().size())
                .mapToObj(i -> new Leaf(
                        i,
                        tree.leaves().get(i),
                        tree.counts().get(i),
                        labels.getOrDefault(tree.leaves().get(i), List.of())))
                .toList();
        return new Clustering(simulated, linkage, patterns, tree.leaves(), tree.merges(), tree.tiedMerges(), members);
    }

    public Dendrogram dendrogram() {
        return new Dendrogram(leaves, members.stream().map(Leaf::count).toList(), merges, tiedMerges);
    }
}
