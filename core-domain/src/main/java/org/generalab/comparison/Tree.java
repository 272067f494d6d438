package org.generalab.comparison;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The merges of a hierarchical clustering, lowest first. Leaves are numbered from 0, and merge k makes node
 * {@code leaves + k}.
 *
 * @param tiedMerges merges in which one of the pair had another neighbour just as near
 */
public record Tree(List<Merge> merges, int tiedMerges) {
    /** Two nodes joined at a height; size counts the members, so a weighted leaf counts as many. */
    public record Merge(int left, int right, double height, long size) {}

    private record Join(int kept, int gone, double height) {}

    /**
     * Clusters by nearest-neighbour chains. Ties go to the neighbour that the chain came from and then to the first
     * leaf, so with leaves in a canonical order the tree depends only on their content.
     */
    public static Tree of(Clusters clusters, long[] weights) {
        BitSet alive = new BitSet();
        alive.set(0, weights.length);
        int[] chain = new int[weights.length];
        boolean[] tied = new boolean[weights.length];
        int length = 0;
        int tiedMerges = 0;
        List<Join> joins = new ArrayList<>();
        while (joins.size() < weights.length - 1) {
            if (length == 0) {
                chain[length++] = 0;
            }
            int tip = chain[length - 1];
            Nearest nearest = new Nearest(clusters, tip);
            clusters.offerNeighbours(tip, alive, nearest);
            tied[tip] = nearest.tied;
            if (length == 1 || clusters.distance(tip, chain[length - 2]) > nearest.least) {
                chain[length++] = nearest.slot;
                continue;
            }
            int previous = chain[length - 2];
            length -= 2;
            tiedMerges += tied[tip] || tied[previous] ? 1 : 0;
            Join join = new Join(Math.min(tip, previous), Math.max(tip, previous), nearest.least);
            joins.add(join);
            clusters.merge(join.kept(), join.gone(), alive);
            alive.clear(join.gone());
        }
        return new Tree(numbered(joins, weights), tiedMerges);
    }

    private static final class Nearest implements IntConsumer {
        final Clusters clusters;
        final int from;
        double least = Double.POSITIVE_INFINITY;
        int slot;
        boolean tied;

        Nearest(Clusters clusters, int from) {
            this.clusters = clusters;
            this.from = from;
        }

        @Override
        public void accept(int other) {
            double distance = other == from ? Double.NaN : clusters.distance(from, other);
            if (distance <= least) {
                tied = distance == least;
                slot = tied ? Math.min(slot, other) : other;
                least = distance;
            }
        }
    }

    private static List<Merge> numbered(List<Join> joins, long[] weights) {
        int[] node = IntStream.range(0, weights.length).toArray();
        long[] sizes = weights.clone();
        List<Merge> merges = new ArrayList<>();
        for (Join join :
                joins.stream().sorted(Comparator.comparingDouble(Join::height)).toList()) {
            int a = node[join.kept()];
            int b = node[join.gone()];
            sizes[join.kept()] += sizes[join.gone()];
            node[join.kept()] = weights.length + merges.size();
            merges.add(new Merge(Math.min(a, b), Math.max(a, b), join.height(), sizes[join.kept()]));
        }
        return List.copyOf(merges);
    }

    /** The node above all others. */
    public int root() {
        return 2 * merges.size();
    }

    /** The leaves under a node, from left to right. */
    public List<Integer> leavesUnder(int node) {
        return frontier(node, merges.size() + 1);
    }

    /** The nodes that are left when the highest merges are undone to give at most so many, from left to right. */
    public List<Integer> cut(int most) {
        int leaves = merges.size() + 1;
        return frontier(root(), leaves + Math.max(0, leaves - most));
    }

    private List<Integer> frontier(int top, int firstSplit) {
        List<Integer> found = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>(List.of(top));
        while (!open.isEmpty()) {
            int node = open.pop();
            if (node < firstSplit) {
                found.add(node);
            } else {
                Merge merge = merges.get(node - merges.size() - 1);
                open.push(merge.right());
                open.push(merge.left());
            }
        }
        return found;
    }
}
