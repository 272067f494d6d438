package org.generalab.study.compare;

import java.util.List;
import org.generalab.comparison.Census;
import org.generalab.comparison.Course;
import org.generalab.comparison.Dendrogram;
import org.generalab.comparison.Interval;
import org.generalab.comparison.Overlap;
import org.generalab.comparison.ResponseProfile;
import org.generalab.comparison.Strategies;
import org.generalab.experiment.Phase;
import org.generalab.experiment.Profile;
import org.generalab.study.Absent;
import org.generalab.study.Layout;
import org.generalab.study.Outcomes;
import org.generalab.study.Result;
import org.jspecify.annotations.Nullable;

/**
 * People against models, condition by condition. A measure that the data cannot support is null.
 *
 * @param simulated whether any participant is a model's output
 */
public record Comparison(boolean simulated, List<Group> conditions) implements Result {
    /**
     * One condition.
     *
     * @param participants how many there are, tested or not; null for group means
     * @param models best first, on everyone
     * @param learnersOnly the same on those who met the learning criterion; null if that is everyone or nobody
     * @param notes what could not be measured, and why
     * @param warning if a few short tests have narrowed everyone's profiles
     */
    public record Group(
            String name,
            @Nullable Integer participants,
            @Nullable Integer tested,
            Basis rankedBy,
            Verdict verdict,
            List<Score> models,
            @Nullable Baselines baselines,
            @Nullable Baselines transferBaselines,
            @Nullable Ranking learnersOnly,
            List<Absent> absent,
            List<String> notes,
            @Nullable String warning,
            Layout design,
            @Nullable Learning learning,
            List<Person> people,
            List<ResponseProfile.Cell> responseProfile,
            @Nullable Dendrogram dendrogram,
            @Nullable Strategies strategies,
            List<ModelPopulation> populations) {
        /** The population behind a score. */
        public ModelPopulation population(Score score) {
            return populations.stream()
                    .filter(population -> population.model().equals(score.name()))
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** The measure that ranks models: the first of these that the data support. */
    public enum Basis {
        LOG_EVIDENCE,
        RMSE,
        CURVE_RMSE,
        NONE
    }

    /**
     * Where the best model stands between the baselines, on untrained patterns alone: remembering the training patterns
     * is not generalizing.
     */
    public enum Verdict {
        NO_BETTER_THAN_GUESSING,
        BETTER_THAN_GUESSING,
        WORSE_THAN_OTHER_PEOPLE,
        AS_GOOD_AS_OTHER_PEOPLE,
        /** There are no answers to untrained patterns to judge by. */
        UNDETERMINED
    }

    /** Models ranked on some of the people. */
    public record Ranking(
            int participants,
            Basis rankedBy,
            Verdict verdict,
            List<Score> models,
            @Nullable Baselines baselines,
            @Nullable Baselines transferBaselines) {}

    /**
     * Log evidences to read the models' against.
     *
     * @param trials the answered test trials that every log evidence is about
     * @param otherPeople predicting each person from the other people's profiles
     */
    public record Baselines(
            long trials, double guessing, @Nullable Double otherPeople) {}

    /**
     * How well one model matches.
     *
     * @param tiedWithBest whether its log evidence is within two Monte Carlo errors of the best's
     * @param transferLogEvidence for the answers to untrained patterns alone
     * @param bestFor the number of people for whom its log evidence is highest, alone or in an exact tie
     * @param rmse between the response profiles, over training and transfer patterns
     * @param nearestProfile the mean Hamming distance from a person to the model's closest profile
     * @param curveRmse between the learning curves
     */
    public record Score(
            String name,
            @Nullable Double logEvidence,
            @Nullable Double logEvidenceError,
            boolean tiedWithBest,
            @Nullable Double transferLogEvidence,
            @Nullable Integer bestFor,
            @Nullable Double rmse,
            @Nullable Interval rmseInterval,
            @Nullable Double transferRmse,
            @Nullable Double correlation,
            @Nullable Interval correlationInterval,
            @Nullable Double nearestProfile,
            @Nullable Double gDistance,
            @Nullable Overlap overlap,
            @Nullable Double curveRmse) {}

    /**
     * How people learned.
     *
     * @param scored the phase whose trials on trained patterns the criterion and the curve use
     * @param stoppedAt the criterion at which training ended, if it did; whoever met it counts as right from then on
     */
    public record Learning(
            Phase scored,
            String criterion,
            int learners,
            @Nullable String stoppedAt,
            int block,
            List<Course.Block> curve) {}

    /**
     * One participant. The profiles are null without a final test.
     *
     * @param trainedAnswers their majority answers to the training patterns in the final test
     */
    public record Person(
            String id,
            int teachingTrials,
            int testAnswers,
            int testMisses,
            boolean learner,
            @Nullable Profile trainedAnswers,
            @Nullable Profile profile,
            List<String> bestModels,
            @Nullable HiddenNeeded hiddenUnits) {}

    /** The hidden threshold units that a profile needs: proven to be at least so many, and shown by a network to be at most so many. */
    public record HiddenNeeded(int atLeast, @Nullable Integer atMost) {}

    /**
     * What one model produced.
     *
     * @param exact whether its members were enumerated rather than sampled
     * @param profiles the commonest, and then rarer ones that some person gave
     * @param sharedProfiles all that some person also gave
     * @param dendrogram of those profiles, weighted by their shares
     */
    public record ModelPopulation(
            String model,
            String method,
            boolean exact,
            Outcomes outcomes,
            int distinctProfiles,
            List<Census.Share> profiles,
            List<Profile> sharedProfiles,
            @Nullable Dendrogram dendrogram,
            List<ResponseProfile.Cell> responseProfile,
            List<Course.Block> curve,
            List<PersonScore> people) {}

    /** One model's match to one person. */
    public record PersonScore(
            String id,
            @Nullable Double logEvidence,
            @Nullable Double nearestProfile) {}
}
