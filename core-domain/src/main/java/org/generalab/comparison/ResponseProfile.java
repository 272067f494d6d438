package org.generalab.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Design;
import org.generalab.experiment.GroupMeans;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Lanes;
import org.generalab.numeric.Seed;
import org.jspecify.annotations.Nullable;

/**
 * The share of answers that go to each category for each training and transfer pattern, with what is known of its
 * uncertainty. Tables are [pattern][category], and NaN marks a pattern that nobody answered.
 */
public final class ResponseProfile {
    public static final int RESAMPLES = 1000;

    /** One pattern and category. */
    public record Cell(
            Stimulus stimulus,
            boolean trained,
            String category,
            double share,
            @Nullable Interval interval) {}

    private final Design design;
    private final double[][] shares;
    private final List<double[][]> resamples;
    private final double[] observations;

    private ResponseProfile(Design design, double[][] shares, List<double[][]> resamples, double[] observations) {
        this.design = design;
        this.shares = shares;
        this.resamples = resamples;
        this.observations = observations;
    }

    /** The mean of people's own shares in the final test, with a bootstrap over people. */
    public static ResponseProfile ofPeople(Condition condition, List<Participant> people, Seed seed) {
        Design design = condition.design();
        int width = design.categories().size() + 1;
        double[][] rows = rows(condition, people);
        Draws draws = seed.draws();
        List<double[][]> resamples = new ArrayList<>();
        while (rows.length > 1 && resamples.size() < RESAMPLES) {
            resamples.add(mean(rows, unused -> draws.below(rows.length), width));
        }
        return new ResponseProfile(
                design,
                mean(rows, i -> i, width),
                resamples,
                new double[design.profiled().size()]);
    }

    /** That mean over everyone, with no intervals. */
    public static ResponseProfile ofEveryone(Condition condition) {
        Design design = condition.design();
        return new ResponseProfile(
                design,
                mean(
                        rows(condition, condition.participants()),
                        i -> i,
                        design.categories().size() + 1),
                List.of(),
                new double[design.profiled().size()]);
    }

    private static double[][] rows(Condition condition, List<Participant> people) {
        int patterns = condition.design().profiled().size();
        int width = condition.design().categories().size() + 1;
        double[][] rows =
                new double[people.size()][patterns * width]; // for each pattern the shares, then 1 if answered
        for (int i = 0; i < rows.length; i++) {
            int[][] counts = condition.answers(people.get(i));
            for (int s = 0; s < patterns; s++) {
                int answered = Arrays.stream(counts[s]).sum();
                for (int k = 0; k < width && answered > 0; k++) {
                    rows[i][s * width + k] = k < width - 1 ? (double) counts[s][k] / answered : 1;
                }
            }
        }
        return rows;
    }

    private static double[][] mean(double[][] rows, IntUnaryOperator pick, int width) {
        double[] sum = new double[rows[0].length];
        for (int i = 0; i < rows.length; i++) {
            Lanes.multiplyAdd(sum, sum, rows[pick.applyAsInt(i)], 1, sum.length);
        }
        double[][] shares = new double[sum.length / width][width - 1];
        for (int s = 0; s < shares.length; s++) {
            for (int k = 0; k < width - 1; k++) {
                shares[s][k] = sum[s * width + k] / sum[s * width + width - 1];
            }
        }
        return shares;
    }

    public static ResponseProfile ofMeans(GroupMeans.Group group, Design design) {
        List<Stimulus> patterns = design.profiled();
        double[][] shares = new double[patterns.size()][design.categories().size()];
        double[] observations = new double[patterns.size()];
        for (int s = 0; s < shares.length; s++) {
            GroupMeans.Shares given = group.shares().get(patterns.get(s));
            Arrays.setAll(
                    shares[s],
                    k -> given == null ? Double.NaN : given.byCategory().get(k));
            observations[s] = given == null || given.observations() == null ? 0 : given.observations();
        }
        return new ResponseProfile(design, shares, List.of(), observations);
    }

    /** A population's, with intervals for a sample of so many members; 0 for one that is exact. */
    public static ResponseProfile ofModel(Census census, Design design, int sampled) {
        double[] observations = new double[design.profiled().size()];
        Arrays.fill(observations, sampled);
        return new ResponseProfile(design, census.responseProfile(), List.of(), observations);
    }

    public double[][] shares() {
        return shares;
    }

    /** How many answers each pattern's shares rest on; 0 where that is not known. */
    public double[] observations() {
        return observations;
    }

    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int s = 0; s < shares.length; s++) {
            for (int k = 0; k < shares[s].length && !Double.isNaN(shares[s][k]); k++) {
                cells.add(new Cell(
                        design.stimuli().get(s),
                        s < design.training().size(),
                        design.categories().get(k),
                        shares[s][k],
                        interval(s, k)));
            }
        }
        return cells;
    }

    private @Nullable Interval interval(int s, int k) {
        return observations[s] > 0 ? Interval.wilson(shares[s][k], observations[s]) : over(table -> table[s][k]);
    }

    /** How well another response profile matches this one; null marks what is undefined. */
    public record Match(
            @Nullable Double rmse,
            @Nullable Interval rmseInterval,
            @Nullable Double transferRmse,
            @Nullable Double correlation,
            @Nullable Interval correlationInterval) {
        public static final Match NONE = new Match(null, null, null, null, null);
    }

    public Match match(ResponseProfile model) {
        ToDoubleFunction<double[][]> rmse =
                table -> paired(table, model.shares, 0).rmse();
        ToDoubleFunction<double[][]> correlation =
                table -> paired(table, model.shares, 0).correlation();
        return new Match(
                Sums.defined(rmse.applyAsDouble(shares)),
                over(rmse),
                Sums.defined(
                        paired(shares, model.shares, design.training().size()).rmse()),
                Sums.defined(correlation.applyAsDouble(shares)),
                over(correlation));
    }

    private @Nullable Interval over(ToDoubleFunction<double[][]> measure) {
        return Interval.percentile(resamples.stream().mapToDouble(measure).toArray());
    }

    /** With two categories the second share says nothing new, and would inflate the correlation. */
    private static Paired paired(double[][] a, double[][] b, int firstPattern) {
        int columns = a[0].length == 2 ? 1 : a[0].length;
        double[] x = new double[(a.length - firstPattern) * columns];
        double[] y = new double[x.length];
        for (int s = firstPattern; s < a.length; s++) {
            System.arraycopy(a[s], 0, x, (s - firstPattern) * columns, columns);
            System.arraycopy(b[s], 0, y, (s - firstPattern) * columns, columns);
        }
        return Paired.of(x, y);
    }
}
