package org.generalab.inference;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Lanes;

/**
 * Each person's evidence for a population, summed as its cohorts arrive. Members are dealt into groups by their number,
 * and leaving out one group at a time (the jackknife) gives the Monte Carlo error, which is large when the evidence
 * rests on a handful of members.
 */
public final class Evidence {
    private static final int GROUPS = 16;

    /** [person][group]: Σ weight × likelihood is sums × exp(scale), so that nothing underflows. */
    private final double[][] sums;

    private final double[] scales;
    /** [person][group]: Σ weight. */
    private final double[][] weights;

    /** The evidence from answers to untrained patterns alone, and from all test answers. */
    public record ByScope(Evidence untrained, Evidence all) {
        public ByScope(int people) {
            this(new Evidence(people), new Evidence(people));
        }

        public Evidence in(Likelihood.Scope scope) {
            return scope == Likelihood.Scope.ALL ? all : untrained;
        }

        /** Adds further members' evidence about the people numbered from {@code firstPerson}. */
        public void add(ByScope other, int firstPerson) {
            untrained.add(other.untrained, firstPerson);
            all.add(other.all, firstPerson);
        }
    }

    private Evidence(int people) {
        sums = new double[people][GROUPS];
        weights = new double[people][GROUPS];
        scales = new double[people];
        Arrays.fill(scales, Double.NEGATIVE_INFINITY);
    }

    void addWeights(double[] members, int first) {
        double[] groups = new double[GROUPS];
        for (int m = 0; m < members.length; m++) {
            groups[(first + m) % GROUPS] += members[m];
        }
        for (double[] person : weights) {
            Lanes.multiplyAdd(person, person, groups, 1, GROUPS);
        }
    }

    void add(int person, double[] likelihoods, double[] members, int first, double scale) {
        double[] groups = new double[GROUPS];
        for (int m = 0; m < members.length; m++) {
            groups[(first + m) & (GROUPS - 1)] += members[m] * likelihoods[m];
        }
        add(person, groups, scale);
    }

    private void add(int person, double[] groups, double scale) {
        double common = Math.max(scale, scales[person]);
        if (Double.isFinite(common)) {
            double old = StrictMath.exp(scales[person] - common);
            double added = StrictMath.exp(scale - common);
            Arrays.setAll(sums[person], g -> sums[person][g] * old + groups[g] * added);
            scales[person] = common;
        }
    }

    private void add(Evidence other, int firstPerson) {
        for (int i = 0; i < other.sums.length; i++) {
            add(firstPerson + i, other.sums[i], other.scales[i]);
            Lanes.multiplyAdd(weights[firstPerson + i], weights[firstPerson + i], other.weights[i], 1, GROUPS);
        }
    }

    /** One person's log evidence; NaN with no members. */
    public double log(int person) {
        return without(person, -1);
    }

    private double without(int person, int group) {
        return scales[person]
                + StrictMath.log(Sums.of(GROUPS, g -> g == group ? 0 : sums[person][g])
                        / Sums.of(GROUPS, g -> g == group ? 0 : weights[person][g]));
    }

    /** The log evidence of some people together. */
    public double log(int[] people) {
        return Sums.of(people.length, i -> log(people[i]));
    }

    /** The standard error of {@link #log(int[])} from sampling members; NaN with fewer than two. */
    public double error(int[] people) {
        double[] estimates = IntStream.range(0, GROUPS)
                .filter(g -> Arrays.stream(people).anyMatch(person -> weights[person][g] > 0))
                .mapToDouble(g -> Sums.of(people.length, i -> without(people[i], g)))
                .toArray();
        return Sums.standardDeviation(estimates) * (estimates.length - 1) / Math.sqrt(estimates.length);
    }
}
