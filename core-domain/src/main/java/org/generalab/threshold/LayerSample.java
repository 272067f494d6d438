package org.generalab.threshold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;

/**
 * Random hidden layers, where there are too many to search: Pavel and Moore's "probabilistic version".
 *
 * @param shares for each draw, the share of layers that solve the problem among those that it stands for
 * @param solutions one solution from each draw with a share above 0, in order
 */
public record LayerSample(String distribution, double[] shares, List<long[]> solutions) {
    /** Draws layers of distinct units, all equally likely. */
    public static LayerSample uniform(HiddenUnits hidden, int size, int draws, Seed seed) {
        List<long[]> solutions = new ArrayList<>();
        double[] shares = DoubleStream.generate(new LayerSearch(hidden, size).sampler(seed.draws(), solutions))
                .limit(draws)
                .toArray();
        return new LayerSample("layers of distinct units, all equally likely", shares, solutions);
    }

    /** For a problem whose units are too many to list. These layers are not equally likely. */
    public static LayerSample gaussian(Dichotomy problem, int size, int draws, Seed seed) {
        Draws random = seed.draws();
        List<long[]> solutions = new ArrayList<>();
        double[] shares = new double[draws];
        for (int d = 0; d < draws; d++) {
            long[] layer = LongStream.generate(() -> gaussianUnit(problem, random))
                    .limit(size)
                    .toArray();
            if (problem.behind(layer).isSeparable()) {
                shares[d] = 1;
                solutions.add(layer);
            }
        }
        return new LayerSample(
                "units with Gaussian weights and a threshold in a random gap between patterns, which favours some units over others",
                shares,
                solutions);
    }

    private static long gaussianUnit(Dichotomy problem, Draws random) {
        double[] weights =
                DoubleStream.generate(random::gaussian).limit(problem.bits()).toArray();
        double[] sums = Arrays.stream(problem.points())
                .mapToDouble(x -> Sums.of(weights.length, i -> weights[i] * (double) (x >> i & 1)))
                .toArray();
        double threshold = Arrays.stream(sums).sorted().toArray()[random.below(sums.length - 1)];
        return IntStream.range(0, sums.length)
                .mapToLong(p -> sums[p] > threshold ? 1L << p : 0)
                .sum();
    }

    /** So many solutions, drawn in proportion to the layers that each stands for. */
    public List<long[]> resample(int count) {
        double[] weights = Arrays.stream(shares).filter(share -> share > 0).toArray();
        double step = Sums.of(weights) / count;
        List<long[]> picked = new ArrayList<>();
        double reached = 0;
        for (int s = 0; s < weights.length; s++) {
            reached += weights[s];
            while (picked.size() < count && (picked.size() + 0.5) * step < reached) {
                picked.add(solutions.get(s));
            }
        }
        return picked;
    }
}
