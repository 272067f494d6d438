package org.generalab.study.simulate;

import java.util.List;
import java.util.Optional;
import org.generalab.experiment.Stimulus;
import org.generalab.study.Layout;
import org.generalab.study.Result;
import org.jspecify.annotations.Nullable;

/**
 * The experiment that best tells some models apart.
 *
 * @param mostBits the information that would identify the model
 * @param searched the distinct training sets that were scored
 * @param keepsTraining whether none was better than the given one
 * @param trainingSets the finalists, best first
 */
public record Proposal(
        boolean simulated,
        List<String> models,
        double mostBits,
        int searched,
        boolean keepsTraining,
        Appraisal given,
        Appraisal proposed,
        List<Finalist> trainingSets,
        int learners,
        String protocol,
        List<String> methods)
        implements Result {
    @Override
    public Optional<Layout> proposedDesign() {
        return Optional.of(proposed.design());
    }

    /**
     * One training set with its best test patterns, on learners that played no part in the search.
     *
     * @param bits the information in one person's whole test, of training patterns and those
     * @param participants the fewest at which every model wins four in five of the experiments that it generates; null if more than are tried
     * @param patterns every untrained pattern, the chosen ones first and in order
     */
    public record Appraisal(
            Layout design,
            double bits,
            @Nullable Integer participants,
            List<Ranked> patterns,
            List<Prediction> predictions,
            List<Power> power) {}

    /** The information in a pattern alone; and, if it was chosen, in it and those before it. */
    public record Ranked(
            Stimulus stimulus, double bitsAlone, @Nullable Double bitsSoFar) {}

    /** A model's mean probability of one answer to a training or chosen pattern. */
    public record Prediction(String model, Stimulus stimulus, boolean trained, String category, double probability) {}

    /** The share of a model's experiments of one size that it wins. */
    public record Power(String model, int participants, double recovered) {}

    /** A training set as text, with the information in its best test. */
    public record Finalist(String training, double bits, boolean given) {}
}
