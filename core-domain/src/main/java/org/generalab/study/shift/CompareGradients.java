package org.generalab.study.shift;

import java.util.List;
import java.util.Map;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Data;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Participant;
import org.generalab.gradient.Contingency;
import org.generalab.gradient.Discrimination.Snapshot;
import org.generalab.numeric.Seed;
import org.generalab.study.Lab;
import org.jspecify.annotations.Nullable;

/** Compares people's gradients along one dimension with networks'. */
public final class CompareGradients {
    /**
     * What to compare.
     *
     * @param models none means {@link GradientModel#USUAL}
     * @param sPlus each {@code VALUE} or {@code CONDITION=VALUE}; where there is none, the training trials must tell
     * @param response the two-choice answer that means S+, if the training trials do not tell
     */
    public record Request(
            List<String> models,
            int learners,
            long seed,
            List<String> sPlus,
            List<String> sMinus,
            @Nullable String response) {}

    private final Lab lab;

    public CompareGradients(Lab lab) {
        this.lab = lab;
    }

    /** Whether data are ratings, or two-choice answers from a discrimination along one graded feature. */
    public static boolean suits(Data data) {
        return data instanceof Dataset trials
                && (trials.hasRatings()
                        || (isOneDimensional(trials)
                                && trials.byCondition().entrySet().stream()
                                        .allMatch(group -> new Contingency(group.getKey(), group.getValue(), false)
                                                .isDiscrimination())));
    }

    private static boolean isOneDimensional(Dataset data) {
        return data.participants().stream()
                .flatMap(person -> person.trials().stream())
                .allMatch(trial ->
                        trial.stimulus().size() == 1 && !trial.stimulus().isBits());
    }

    public GradientComparison run(Dataset data, Request request) {
        if (!isOneDimensional(data)) {
            throw new BadInput("Gradients need stimuli along one graded dimension, in the column x1 alone.");
        }
        Map<String, List<Participant>> conditions = data.byCondition();
        PerCondition sPlus = PerCondition.parse("--s-plus", request.sPlus(), conditions.keySet());
        PerCondition sMinus = PerCondition.parse("--s-minus", request.sMinus(), conditions.keySet());
        boolean ratings = data.hasRatings();
        List<GradientModel> models = (request.models().isEmpty() ? GradientModel.USUAL : request.models())
                .stream().map(GradientModel::parse).distinct().toList();
        List<ObservedGradients> observed = conditions.entrySet().stream()
                .map(group -> ObservedGradients.of(
                        group.getKey(), group.getValue(), ratings, sPlus, sMinus, request.response()))
                .toList();

        Seed seed = new Seed(request.seed());
        List<Shift.Run> runs = observed.stream()
                .flatMap(group -> models.stream().map(model -> model.run(group.dimension())))
                .distinct()
                .toList();
        List<List<Snapshot>> snapshots = new Shift(lab).simulate(runs, request.learners(), unused -> seed);
        return new GradientComparison(
                data.simulated(),
                ratings,
                request.learners(),
                lab.map(
                        "Fitting",
                        observed,
                        group -> group.compare(
                                models.stream()
                                        .map(model -> ObservedGradients.Candidate.of(
                                                model,
                                                model.run(group.dimension()),
                                                snapshots.get(runs.indexOf(model.run(group.dimension())))))
                                        .toList(),
                                seed.child(group.name()))));
    }
}
