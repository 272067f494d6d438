package org.generalab.cognitive;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Text;
import org.generalab.learning.Cohort;
import org.generalab.learning.Learners;
import org.generalab.learning.OneByOne;
import org.generalab.learning.TrialByTrial;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Prior;
import org.generalab.parameters.Settings;

/**
 * The adaptive network of Gluck and Bower (1988), whose inputs are single cues and their conjunctions:
 *
 * <pre>o = W cues      strength = exp(o_k)      ΔW_k = β (d_k - o_k) cues, with d = 1 for the right category and 0 for the others</pre>
 *
 * The cues are never listed. W is a sum of the training items' cues, so o_k = Σ_j a_kj overlap(x, item j), where the
 * overlap is the product of two patterns' cues, and learning adds β (d_k - o_k) to the item's own a.
 */
public final class DeltaRule implements TrialByTrial {
    private static final Parameter ORDER = Parameter.whole(
                    "order", "The most features in a conjunction; 1 is single cues alone", 1, 64)
            .byDefault(1);
    private static final Parameter RATE = Parameter.number(
                    "rate",
                    "The share of the error that a trial corrects; beta is this over the number of cues that are on",
                    0,
                    1)
            .withPrior(Prior.logUniform(0.002, 1));
    private static final Parameter CUES = Parameter.choice(
            "cues", "A cue for each value of a feature, or only for its presence", "values", "presence");
    private static final Parameter CONTEXT =
            Parameter.choice("context", "Whether there is a further cue that is always on", "off", "on");
    private static final long MOST_OVERLAPS = 20_000_000;

    @Override
    public String name() {
        return "delta";
    }

    @Override
    public String summary() {
        return "The delta rule on single cues, or with order above 1 on configural ones too (Gluck & Bower 1988)";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(ORDER, RATE, CUES, CONTEXT);
    }

    @Override
    public Optional<String> objection(Design design, Settings settings) {
        return (long) design.stimuli().size() * design.training().size() > MOST_OVERLAPS
                ? Optional.of(
                        "its patterns times its training patterns may be at most " + Text.fixed(MOST_OVERLAPS, 0) + ".")
                : Optional.empty();
    }

    @Override
    public String method(Design design, Settings settings) {
        return "A one-layer network learned by the delta rule, with " + settings.describe(parameters()) + ".";
    }

    @Override
    public Function<Cohort, Learners> learners(Design design, Settings settings) {
        List<double[]> patterns = design.stimuli().stream().map(design::scaled).toList();
        int items = design.training().size();
        int order = Math.min(design.features(), settings.whole(ORDER));
        boolean values = settings.text(CUES).equals("values");
        int context = settings.text(CONTEXT).equals("on") ? 1 : 0;
        double[][] overlaps = patterns.stream()
                .map(x -> IntStream.range(0, items)
                        .mapToDouble(j -> context + overlap(x, patterns.get(j), order, values))
                        .toArray())
                .toArray(double[][]::new);
        double cuesOn = Math.max(
                1,
                IntStream.range(0, items).mapToDouble(j -> overlaps[j][j]).max().orElse(1));
        return cohort -> OneByOne.of(
                design,
                cohort,
                l -> new Learner(
                        overlaps, new double[design.categories().size()][items], cohort.value(RATE, l) / cuesOn));
    }

    /** The sum, over sets of 1 to {@code order} features, of the product of the two patterns' agreement on each. */
    private static double overlap(double[] x, double[] y, int order, boolean values) {
        double[] bySize = new double[order + 1];
        bySize[0] = 1;
        for (int i = 0; i < x.length; i++) {
            double agreement = x[i] * y[i] + (values ? (1 - x[i]) * (1 - y[i]) : 0);
            for (int size = order; size > 0; size--) {
                bySize[size] += bySize[size - 1] * agreement;
            }
        }
        return Sums.of(order, size -> bySize[size + 1]);
    }

    private record Learner(double[][] overlaps, double[][] amounts, double beta) implements OneByOne.Learner {
        @Override
        public double support(int stimulus, int category) {
            double[] overlap = overlaps[stimulus];
            double[] amount = amounts[category];
            double output = 0;
            for (int j = 0; j < amount.length; j++) {
                output += amount[j] * overlap[j];
            }
            return output;
        }

        @Override
        public void learn(int stimulus, int category) {
            for (int k = 0; k < amounts.length; k++) {
                amounts[k][stimulus] += beta * ((k == category ? 1 : 0) - support(stimulus, k));
            }
        }
    }
}
