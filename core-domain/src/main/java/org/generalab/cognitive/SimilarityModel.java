package org.generalab.cognitive;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Sums;
import org.generalab.learning.Cohort;
import org.generalab.learning.Learners;
import org.generalab.learning.Shown;
import org.generalab.learning.TrialByTrial;
import org.generalab.numeric.Curves;
import org.generalab.numeric.Elementary;
import org.generalab.numeric.Lanes;
import org.generalab.numeric.Rows;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Prior;
import org.generalab.parameters.Settings;

/**
 * A model whose strength for a category is the summed similarity to what it remembers of it (Nosofsky 1986):
 *
 * <pre>d = (Σ_i attention_i |x_i - m_i|^r)^(1/r)      similarity = exp(-c d^p)</pre>
 *
 * Features are scaled to [0, 1]. It remembers the trials that have been taught so far.
 */
abstract class SimilarityModel implements TrialByTrial {
    static final Parameter SENSITIVITY = Parameter.number(
                    "sensitivity", "c: how fast similarity falls with distance", 0.001, 10_000)
            .withPrior(Prior.logUniform(0.5, 50));
    private static final Parameter ATTENTION = Parameter.list(
                    "attention", "A weight for each feature, scaled to sum to 1", 0, 1000)
            .withPrior(Prior.DIRICHLET);
    private static final Parameter METRIC = Parameter.number(
                    "metric", "r: 1 is city-block distance, and 2 Euclidean", 1, 2)
            .byDefault(1);
    private static final Parameter DECAY = Parameter.number(
                    "decay", "p: 1 is exponential similarity, and 2 Gaussian", 1, 2)
            .byDefault(1);
    private static final Parameter MISMATCH = Parameter.list(
            "mismatch",
            "The context model: each feature's similarity when it differs, in place of the other parameters",
            0,
            1);
    private static final List<Parameter> USUAL = List.of(SENSITIVITY, ATTENTION, METRIC, DECAY);

    /** The trace that a training item is stored in. Traces are numbered from 0, and hold items of one category. */
    abstract int traceOf(Design design, int item);

    /** Whether a trace is one item, which counts as often as it was taught, or else a mean, which counts once. */
    abstract boolean holdsOneItem();

    /** What it remembers, in words. */
    abstract String remembered();

    @Override
    public final List<Parameter> parameters() {
        return Stream.concat(USUAL.stream(), Stream.of(MISMATCH)).toList();
    }

    @Override
    public final List<Parameter> free(Design design, Settings settings) {
        return settings.has(MISMATCH) ? List.of() : List.of(SENSITIVITY, ATTENTION);
    }

    @Override
    public final boolean learns() {
        return false;
    }

    @Override
    public final Optional<String> objection(Design design, Settings settings) {
        if (settings.has(MISMATCH) && USUAL.stream().anyMatch(settings::has)) {
            return Optional.of("mismatch takes the place of its other parameters, so it must be given alone.");
        }
        return Stream.of(ATTENTION, MISMATCH)
                .filter(list -> settings.has(list)
                        && (settings.numbers(list).length != design.features()
                                || (list.equals(ATTENTION) && Sums.of(settings.numbers(list)) == 0)))
                .findFirst()
                .map(list -> list.name() + " needs a value for each of the " + design.features() + " features"
                        + (list.equals(ATTENTION) ? ", not all 0." : "."));
    }

    @Override
    public final String method(Design design, Settings settings) {
        return "A category's strength was the summed similarity to " + remembered()
                + (settings.has(MISMATCH)
                        ? ", multiplied over features with mismatch similarities " + settings.text(MISMATCH)
                        : ", with features scaled from 0 to 1, " + settings.describe(USUAL))
                + ".";
    }

    @Override
    public final Function<Cohort, Learners> learners(Design design, Settings settings) {
        double[][] features = Shown.features(design, 0);
        int[] traces = IntStream.range(0, design.training().size())
                .map(item -> traceOf(design, item))
                .toArray();
        int[][] byCategory = IntStream.range(0, design.categories().size())
                .mapToObj(k -> IntStream.range(0, traces.length)
                        .filter(item -> design.training().get(item).category() == k)
                        .map(item -> traces[item])
                        .distinct()
                        .toArray())
                .toArray(int[][]::new);
        return cohort -> new Memory(cohort, features, traces, byCategory);
    }

    /** The context model's product of similarities is exp(-Σ -ln(s_i) |x_i - m_i|). */
    private static double[] weights(Cohort cohort, int learner, int features) {
        if (cohort.settings().has(MISMATCH)) {
            return Arrays.stream(cohort.settings().numbers(MISMATCH))
                    .map(similarity -> -Elementary.log(similarity))
                    .toArray();
        }
        double[] amounts = cohort.values(ATTENTION, learner, features);
        double total = Sums.of(amounts);
        return Arrays.stream(amounts).map(amount -> amount / total).toArray();
    }

    private final class Memory implements Learners {
        final int n;
        final double[][] features;
        final int[] traces;
        final int[][] byCategory;
        final double r;
        final double p;

        /** -c. */
        final double[] slope;

        final double[][] attention;

        /** By trace: the mean of what it has stored, how many trials that is, and the logarithm of how much it counts. */
        final double[][][] means;

        final double[][] counts;
        final double[][] logStrengths;

        /** [category][trace of it]: the logarithm of strength × similarity. */
        final double[][][] terms;

        final double[][] x;
        final double[][] supports;
        final double[] scratch;
        final double[] ones;

        Memory(Cohort cohort, double[][] features, int[] traces, int[][] byCategory) {
            this.features = features;
            this.traces = traces;
            this.byCategory = byCategory;
            n = cohort.size();
            r = cohort.settings().number(METRIC);
            p = cohort.settings().number(DECAY);
            int count = Arrays.stream(traces).max().orElse(-1) + 1;
            Rows rows = new Rows((count + 2) * (features.length + 3) + byCategory.length, n);
            slope = cohort.settings().has(MISMATCH) ? rows.filled(1) : cohort.row(SENSITIVITY, rows);
            Lanes.scale(slope, -1, n);
            attention = rows.take(features.length);
            for (int l = 0; l < n; l++) {
                double[] weights = weights(cohort, l, features.length);
                for (int i = 0; i < weights.length; i++) {
                    attention[i][l] = weights[i];
                }
            }
            means = rows.take(count, features.length);
            counts = rows.take(count);
            logStrengths =
                    Stream.generate(() -> rows.filled(NEVER)).limit(count).toArray(double[][]::new);
            terms = Arrays.stream(byCategory).map(own -> rows.take(own.length)).toArray(double[][][]::new);
            x = rows.take(features.length);
            supports = Stream.generate(() -> rows.filled(NEVER))
                    .limit(byCategory.length)
                    .toArray(double[][]::new);
            scratch = rows.take();
            ones = rows.filled(1);
        }

        @Override
        public double[][] supports(Shown shown) {
            shown.lookUp(features, x);
            for (int k = 0; k < terms.length; k++) {
                for (int t = 0; t < terms[k].length; t++) {
                    distance(terms[k][t], means[byCategory[k][t]]);
                    Lanes.multiplyAdd(terms[k][t], logStrengths[byCategory[k][t]], terms[k][t], slope, n);
                }
                if (terms[k].length == 1) {
                    System.arraycopy(terms[k][0], 0, supports[k], 0, n);
                } else if (terms[k].length > 1) { // with the largest taken out, so that it cannot underflow
                    Curves.softmaxTerms(terms[k], terms[k], ones, scratch, n);
                    Lanes.sum(supports[k], terms[k], n);
                    Curves.log(supports[k], supports[k], n);
                    Lanes.multiplyAdd(supports[k], supports[k], scratch, 1, n);
                }
            }
            return supports;
        }

        /** d^p. */
        void distance(double[] out, double[][] trace) {
            Arrays.fill(out, 0);
            for (int i = 0; i < x.length; i++) {
                if (r == 1) {
                    Lanes.addGap(out, attention[i], x[i], trace[i], n);
                } else {
                    Lanes.multiplyAdd(scratch, x[i], trace[i], -1, n);
                    Curves.power(scratch, r, n);
                    Lanes.multiplyAdd(out, out, scratch, attention[i], n);
                }
            }
            if (p != r) {
                Curves.power(out, p / r, n);
            }
        }

        @Override
        public void learn(Shown shown) {
            boolean single = holdsOneItem();
            for (int l = 0; l < n; l++) {
                int item = shown.stimulus(l);
                int trace = traces[item];
                double count = ++counts[trace][l];
                logStrengths[trace][l] = single ? Elementary.log(count) : 0;
                double share = 1 / count;
                for (int i = 0; (count == 1 || !single) && i < features.length; i++) {
                    means[trace][i][l] += (features[i][item] - means[trace][i][l]) * share;
                }
            }
        }
    }
}
