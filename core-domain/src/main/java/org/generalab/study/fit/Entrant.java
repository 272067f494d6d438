package org.generalab.study.fit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.generalab.comparison.Course;
import org.generalab.comparison.Rehearsal;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Sums;
import org.generalab.inference.AnswerLoss;
import org.generalab.inference.CurveLoss;
import org.generalab.inference.MeansLoss;
import org.generalab.inference.Objective;
import org.generalab.inference.ParameterSpace;
import org.generalab.inference.Protocol;
import org.generalab.inference.Selection;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Cohort;
import org.generalab.learning.Schedule;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Values;

/** One model in one condition: its objectives, one for each person or one for the group, and then how each was fitted. */
final class Entrant {
    /** The most trial orders behind a curve, and the number behind means. */
    static final int CURVE_ORDERS = 100;

    static final int MEANS_ORDERS = 16;

    /**
     * One objective's part in a fit.
     *
     * @param parameters its share of the fit's, in proportion to its observations
     * @param pooled the observations in the whole fit
     */
    record Share(
            Fitter.Fitted fitted,
            ParameterSpace space,
            double loss,
            double heldOut,
            double gain,
            double parameters,
            double pooled) {
        double aicPenalty() {
            return 2 * parameters;
        }

        double bicPenalty() {
            return Selection.bicPenalty(parameters, pooled);
        }

        Values values() {
            return space.at(fitted.point());
        }
    }

    final Sample sample;
    final ChosenModel chosen;
    final List<Objective> objectives;
    final List<Share> shares = new ArrayList<>();

    private final Terms terms;
    private final Folds folds;
    private final Simulator simulator;
    private final Seed seed;

    Entrant(Sample sample, Folds folds, ChosenModel chosen, Terms terms) {
        this.folds = folds;
        this.sample = sample;
        this.chosen = chosen;
        this.terms = terms;
        simulator = new Simulator(chosen, sample.design());
        seed = terms.seed().child(sample.name());
        objectives = switch (terms.target()) {
            case CURVES -> List.of(curve(requireNonNull(sample.course())));
            case MEANS -> List.of(means());
            case TRIALS, TEST -> answers();
        };
    }

    private List<Objective> answers() {
        ToIntFunction<Stimulus> patterns = folds.patterns();
        ToIntFunction<String> people = folds.people();
        return sample.people().stream()
                .<Objective>map(person -> AnswerLoss.of(
                        simulator,
                        simulator.members(seed.child(person.id()), terms.learners()),
                        person,
                        terms.target()::scores,
                        terms.holdout() == Fit.Holdout.PEOPLE ? unused -> people.applyAsInt(person.id()) : patterns))
                .toList();
    }

    /** The members of each of so many orders. */
    private Cohort members(int orders) {
        return simulator.members(seed.child("members"), (terms.learners() + orders - 1) / orders);
    }

    private Objective curve(Course course) {
        List<Participant> orders = seed.child("orders").draws().shuffled(sample.people()).stream()
                .limit(CURVE_ORDERS)
                .toList();
        ToIntFunction<String> fold = folds.people();
        List<Course.Run> runs = sample.people().stream().map(course::run).toList();
        return new CurveLoss(
                simulator,
                members(orders.size()),
                orders.stream()
                        .map(person -> Rehearsal.of(person, course, seed.child(person.id())))
                        .toList(),
                some -> course.meanErrors(IntStream.range(0, runs.size())
                        .filter(i ->
                                ((some >> fold.applyAsInt(sample.people().get(i).id())) & 1) == 1)
                        .mapToObj(runs::get)
                        .toList()));
    }

    /** Models train for as long as people typically did, or else for the usual epochs. */
    private Protocol protocol() {
        int epochs = !chosen.model().learns()
                ? 1
                : terms.epochs() > 0 ? terms.epochs() : Protocol.typicalEpochs(sample.design(), sample.people());
        return new Protocol(sample.design(), List.of(), epochs, 0);
    }

    private MeansLoss means() {
        Protocol protocol = protocol();
        int orders = chosen.model().learns() ? MEANS_ORDERS : 1;
        return new MeansLoss(
                simulator,
                members(orders),
                IntStream.range(0, orders)
                        .mapToObj(i -> Schedule.Sequence.of(protocol.trials(i, seed.child("orders")), sample.design()))
                        .toList(),
                sample.shares(),
                folds.patterns());
    }

    boolean finite() {
        return shares.stream().allMatch(share -> Double.isFinite(share.loss()));
    }

    String method() {
        Schedule schedule = terms.target() == Fit.Target.MEANS ? protocol().training() : Schedule.Sequence.OWN;
        return chosen.model().method(sample.design(), schedule, chosen.settings())
                + " Fitted, in place of any value or prior above: "
                + shares.get(0).space() + ".";
    }

    /** The fitted probabilities of group means, as [pattern][category]. */
    private double[][] predictedMeans() {
        Share share = shares.get(0);
        Objective scored = share.fitted().rough() ? objectives.get(0).rough() : objectives.get(0);
        return ((MeansLoss) scored).predictions(List.of(share.values()))[0];
    }

    /** Of the answers that were fitted, or that group means count; NaN for curves and for means of unknown weight. */
    double logLikelihood() {
        if (!terms.target().squaredError()) {
            return -Sums.of(shares.size(), i -> shares.get(i).loss());
        }
        double[] counts = sample.observations();
        if (Sums.of(counts) == 0) {
            return Double.NaN;
        }
        double[][] predicted = predictedMeans();
        return Sums.of(
                counts.length,
                s -> counts[s] == 0
                        ? 0
                        : Sums.of(
                                predicted[s].length,
                                k -> counts[s] * sample.shares()[s][k] * StrictMath.log(predicted[s][k])));
    }

    Fits.Check check() {
        return sample.condition() == null
                ? PredictiveCheck.ofMeans(chosen.name(), sample, predictedMeans())
                : new PredictiveCheck(simulator, sample)
                        .run(
                                person -> shares.get(terms.target().squaredError() ? 0 : person)
                                        .values(),
                                seed.child("check"));
    }
}
