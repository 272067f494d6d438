package org.generalab.study.simulate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.generalab.comparison.Paired;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Text;
import org.generalab.inference.AnswerLoss;
import org.generalab.inference.Confusion;
import org.generalab.inference.Objective;
import org.generalab.inference.ParameterSpace;
import org.generalab.inference.Protocol;
import org.generalab.inference.Selection;
import org.generalab.inference.Simulation;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Simulator;
import org.generalab.numeric.Seed;
import org.generalab.study.Input;
import org.generalab.study.Lab;
import org.generalab.study.Layout;
import org.generalab.study.Workers;
import org.generalab.study.fit.Fit;
import org.generalab.study.fit.Fitter;
import org.jspecify.annotations.Nullable;

/** Simulates an experiment from each model, and fits every model to every participant (Wilson and Collins 2019). */
public final class Recover {
    /** By default the experiment is repeated until each model has generated so many participants. */
    public static final int USUAL_SIMULATED = 60;

    public static final int RESAMPLES = 1000;

    /**
     * What to recover.
     *
     * @param models as {@code NAME[:key=value,...]}; a parameter that is given is neither drawn nor fitted
     * @param repeats of the whole experiment for each model; null to choose
     * @param learners the members that stand for a model whose learners differ by chance
     */
    public record Request(
            List<String> models,
            Experiment experiment,
            @Nullable Integer repeats,
            Fit.Target target,
            int learners,
            long seed) {
        public Request {
            Fit.checkLearners(learners);
            if (repeats != null && (repeats < 1 || repeats > 1000)) {
                throw new BadInput("--repeats must be from 1 to 1,000.");
            }
            if (target.squaredError()) {
                throw new BadInput("recover fits each participant by likelihood, so --target must be trials or test.");
            }
        }
    }

    /** One simulated participant: the point that they drew, that fitted by their own model, and every model's BIC. */
    record Refit(double[] truth, double[] fitted, double[] bic) {}

    private final Lab lab;

    public Recover(Lab lab) {
        this.lab = lab;
    }

    public Recovery run(Input input, Request request) {
        Protocol protocol = request.experiment().protocol(input);
        Design design = protocol.design();
        Seed seed = new Seed(request.seed());
        List<Simulation> simulations = lab.choose(request.models()).stream()
                .map(chosen -> new Simulation(
                        new Simulator(chosen.checkedFor(design), design),
                        ParameterSpace.of(chosen, design).simulated(),
                        protocol,
                        seed.child(chosen.name())))
                .toList();
        int size = request.experiment().size(input);
        long wanted = (long) size * Objects.requireNonNullElse(request.repeats(), (USUAL_SIMULATED + size - 1) / size);
        if (wanted > Experiment.MOST_PARTICIPANTS) {
            throw new BadInput("--participants times --repeats may be at most "
                    + Text.fixed(Experiment.MOST_PARTICIPANTS, 0) + ".");
        }
        int each = (int) wanted;
        if (IntStream.range(0, Math.min(each, Math.max(1, protocol.people().size())))
                .anyMatch(i -> protocol.trials(i, seed).stream()
                        .noneMatch(trial -> request.target().scores(trial.phase())))) {
            throw new BadInput("Some participants of " + input.origin().reference()
                    + " would have no answers to fit. Use --target trials, or add --tests.");
        }
        List<Refit> refits = lab.keep(
                "Refitting",
                IntStream.range(0, simulations.size() * each).boxed().toList(),
                Refit.class,
                unit -> refit(simulations, unit / each, unit % each, request));
        List<List<Refit>> byModel = IntStream.range(0, simulations.size())
                .mapToObj(m -> refits.subList(m * each, (m + 1) * each))
                .toList();
        List<String> names = simulations.stream()
                .map(simulation -> simulation.simulator().chosen().name())
                .toList();
        Confusion alone = new Confusion(byModel.stream()
                .map(own -> own.stream()
                        .map(refit ->
                                Arrays.stream(refit.bic()).map(bic -> -bic / 2).toArray())
                        .toList())
                .toList());
        List<List<Double>> confusion = alone.ofPeople();
        List<List<Double>> inversion = Confusion.inverted(confusion);
        List<List<Double>> experiments =
                alone.ofExperiments(size, RESAMPLES, seed.child("experiments")).get(size - 1);
        List<Recovery.Pair> pairs = new ArrayList<>();
        List<Recovery.Recovered> parameters = new ArrayList<>();
        List<Recovery.Estimate> estimates = new ArrayList<>();
        for (int m = 0; m < names.size(); m++) {
            for (int w = 0; w < names.size(); w++) {
                pairs.add(new Recovery.Pair(
                        names.get(m),
                        names.get(w),
                        confusion.get(m).get(w),
                        inversion.get(w).isEmpty() ? null : inversion.get(w).get(m),
                        experiments.get(m).get(w),
                        m == w ? alone.ownShare(m, size, seed.child("intervals")) : null));
            }
            addParameters(simulations.get(m), byModel.get(m), parameters, estimates);
        }
        return new Recovery(
                true,
                Recovery.Verdict.of(pairs),
                names,
                confusion,
                inversion,
                experiments,
                size,
                each,
                request.target(),
                request.learners(),
                protocol.describe(),
                Layout.of(design),
                pairs,
                parameters,
                estimates,
                simulations.stream().map(Simulation::method).toList());
    }

    private static Refit refit(List<Simulation> simulations, int generator, int number, Request request) {
        Simulation.Person person = simulations.get(generator).person(number, "recovery");
        Seed seed = simulations.get(generator).seed().child("refit").child(number);
        double[] bic = new double[simulations.size()];
        double[] own = {};
        for (int m = 0; m < bic.length; m++) {
            Simulator simulator = simulations.get(m).simulator();
            ParameterSpace space = ParameterSpace.of(simulator.chosen(), simulator.design());
            Objective answers = AnswerLoss.of(
                    simulator,
                    simulator.members(seed.child("members"), request.learners()),
                    person.participant(),
                    request.target()::scores,
                    unused -> 0);
            Fitter.Fitted fitted = new Fitter(space, List.of(answers), false, Workers.SERIAL).fit(List.of(), seed);
            bic[m] = 2 * fitted.losses()[0] + Selection.bicPenalty(space.dimensions(), answers.observations());
            own = m == generator ? fitted.point() : own;
        }
        return new Refit(person.point(), own, bic);
    }

    private static void addParameters(
            Simulation simulation,
            List<Refit> refits,
            List<Recovery.Recovered> parameters,
            List<Recovery.Estimate> estimates) {
        ChosenModel chosen = simulation.simulator().chosen();
        ParameterSpace searched =
                ParameterSpace.of(chosen, simulation.simulator().design());
        List<List<ParameterSpace.Coordinate>> truths = refits.stream()
                .map(refit -> simulation.space().coordinates(refit.truth()))
                .toList();
        List<List<ParameterSpace.Coordinate>> fits = refits.stream()
                .map(refit -> searched.coordinates(refit.fitted()))
                .toList();
        for (int c = 0; c < truths.get(0).size(); c++) {
            int at = c;
            ParameterSpace.Coordinate first = truths.get(0).get(c);
            boolean logarithmic = requireNonNull(first.parameter().prior()).logarithmic();
            ToDoubleFunction<List<ParameterSpace.Coordinate>> scaled = point -> logarithmic
                    ? StrictMath.log(point.get(at).value())
                    : point.get(at).value();
            parameters.add(new Recovery.Recovered(
                    chosen.name(),
                    first.name(),
                    Sums.defined(Paired.of(
                                    truths.stream().mapToDouble(scaled).toArray(),
                                    fits.stream().mapToDouble(scaled).toArray())
                            .correlation()),
                    logarithmic,
                    Sums.mean(fits, point -> point.get(at).atBound() ? 1 : 0)));
            IntStream.range(0, refits.size())
                    .forEach(i -> estimates.add(new Recovery.Estimate(
                            chosen.name(),
                            first.name(),
                            i + 1,
                            truths.get(i).get(at).value(),
                            fits.get(i).get(at).value())));
        }
    }
}
