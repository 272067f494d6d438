package org.generalab.study.compare;

import java.util.List;
import java.util.stream.IntStream;
import org.generalab.comparison.Course;
import org.generalab.comparison.Criterion;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Design;
import org.generalab.experiment.GroupMeans;
import org.generalab.learning.ChosenModel;
import org.generalab.numeric.Seed;
import org.generalab.study.Input;
import org.generalab.study.Lab;
import org.generalab.study.Training;
import org.generalab.study.Transfer;
import org.jspecify.annotations.Nullable;

/** Compares people, or their group means, with models. */
public final class Compare {
    public static final int USUAL_LEARNERS = 2000;

    /**
     * Networks that differ only in size often give one and the same profile, so these also vary the unit and the scale of
     * the initial weights. Value networks get an output for each category, so that no label is special.
     */
    public static final List<String> USUAL_MODELS = List.of(
            "network:hidden=0",
            "network:hidden=2",
            "network:hidden=8",
            "network:hidden=8,scale=3",
            "network:hidden=0,unit=value,outputs=each",
            "network:hidden=4,unit=value,outputs=each",
            "network:hidden=4,unit=value,outputs=each,scale=0.1",
            "minimal-network:weighting=uniform",
            "minimal-network:weighting=sparsest",
            "minimal-rule",
            "gcm",
            "prototype",
            "rule");

    /**
     * What to compare, and how.
     *
     * @param models as {@code NAME[:key=value,...]}; none means {@link #USUAL_MODELS}
     * @param ownTrials whether models go through each person's own trials, in place of {@code training}
     * @param criterion what labels a learner; null to work it out from the data
     * @param block trials to a point of a learning curve; null to choose
     */
    public record Request(
            List<String> models,
            int learners,
            long seed,
            Training training,
            boolean ownTrials,
            Transfer transfer,
            @Nullable Criterion criterion,
            @Nullable Integer block) {
        public Request {
            if (ownTrials && !training.equals(Training.TO_CRITERION)) {
                throw new BadInput(
                        "--own-trials takes the length and order of training from each person, so it cannot go with --epochs, --trials or --order.");
            }
            if (block != null && block < 1) {
                throw new BadInput("--block must be at least 1.");
            }
        }

        /** These models, with every other setting at its default. */
        public static Request of(String... models) {
            return new Request(
                    List.of(models), USUAL_LEARNERS, 1, Training.TO_CRITERION, false, Transfer.ALL, null, null);
        }
    }

    private final Lab lab;

    public Compare(Lab lab) {
        this.lab = lab;
    }

    public Comparison run(Input input, Request request) {
        List<ChosenModel> models = lab.choose(request.models().isEmpty() ? USUAL_MODELS : request.models());
        List<Contest> contests = observe(input, request).stream()
                .map(observed -> new Contest(observed, models, request))
                .toList();
        lab.run("Training models", contests.stream().flatMap(Contest::jobs).toList(), Runnable::run);
        return new Comparison(
                input.data() instanceof Dataset data && data.simulated(),
                lab.map("Scoring", contests, Contest::result));
    }

    private static List<Observed> observe(Input input, Request request) {
        if (input.data() instanceof GroupMeans means) {
            if (request.ownTrials()) {
                throw new BadInput("--own-trials needs individual trials, but "
                        + input.origin().reference() + " holds group means.");
            }
            List<Design> designs = request.transfer()
                    .narrow(means.groups().stream()
                            .map(GroupMeans.Group::design)
                            .toList());
            return IntStream.range(0, designs.size())
                    .mapToObj(g -> Observed.of(means.groups().get(g), designs.get(g)))
                    .toList();
        }
        List<Condition> conditions = request.transfer().conditions(input.trials());
        input.requireTraining(conditions);
        List<Course> courses = Course.of(conditions, request.criterion(), request.block());
        return IntStream.range(0, conditions.size())
                .mapToObj(c -> Observed.of(conditions.get(c), courses.get(c), new Seed(request.seed())))
                .toList();
    }
}
