package org.generalab.gradient;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.generalab.comparison.Clusters;
import org.generalab.comparison.Tree;
import org.generalab.experiment.Sums;

/**
 * Groups gradients by shape, with Ward's method: each person's own mean is taken out first, and a missing response takes
 * the group's. The tree is cut where the next merge would cost most, relative to the last.
 */
public final class GradientClusters implements Clusters {
    private static final int MOST = 5;
    private static final int FEWEST_PEOPLE = 6;

    private final double[][] centroids;
    private final long[] sizes;

    private GradientClusters(List<double[]> gradients) {
        List<double[]> centred = gradients.stream()
                .map(gradient -> {
                    double mean = Sums.mean(
                            Arrays.stream(gradient).filter(Double::isFinite).toArray());
                    return Arrays.stream(gradient)
                            .map(response -> response - mean)
                            .toArray();
                })
                .toList();
        double[] usual = MeanGradient.mean(centred);
        centroids = centred.stream()
                .map(gradient -> IntStream.range(0, usual.length)
                        .filter(s -> !Double.isNaN(usual[s]))
                        .mapToDouble(s -> Double.isNaN(gradient[s]) ? usual[s] : gradient[s])
                        .toArray())
                .toArray(double[][]::new);
        sizes = LongStream.generate(() -> 1).limit(centroids.length).toArray();
    }

    /** The clusters, largest first, as indices into the gradients. */
    public static List<List<Integer>> of(List<double[]> gradients) {
        GradientClusters clusters = new GradientClusters(gradients);
        Tree tree = Tree.of(clusters, clusters.sizes.clone());
        int merges = tree.merges().size();
        int best = 1;
        double widest = 1;
        for (int k = 2; gradients.size() >= FEWEST_PEOPLE && k <= MOST; k++) {
            double jump = tree.merges().get(merges - k + 1).height()
                    / (tree.merges().get(merges - k).height() + 1e-12);
            if (jump > widest) {
                best = k;
                widest = jump;
            }
        }
        return tree.cut(best).stream()
                .map(tree::leavesUnder)
                .sorted(Comparator.comparingInt(members -> -members.size()))
                .toList();
    }

    /** The rise in the sum of squares that a merge would bring. */
    @Override
    public double distance(int a, int b) {
        return Sums.squaredGap(centroids[a], centroids[b])
                * ((double) (sizes[a] * sizes[b]) / (double) (sizes[a] + sizes[b]));
    }

    @Override
    public void merge(int kept, int gone, BitSet alive) {
        double share = (double) sizes[gone] / (double) (sizes[kept] + sizes[gone]);
        Arrays.setAll(centroids[kept], s -> centroids[kept][s] + share * (centroids[gone][s] - centroids[kept][s]));
        sizes[kept] += sizes[gone];
    }
}
