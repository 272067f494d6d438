package org.generalab.study.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Sums;
import org.generalab.inference.Evolution;
import org.generalab.inference.Objective;
import org.generalab.inference.ParameterSpace;
import org.generalab.inference.Polish;
import org.generalab.numeric.Lanes;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Values;
import org.generalab.study.Workers;

/** Finds the values of a model's free parameters that minimize a sum of objectives, with no starting values. */
public record Fitter(ParameterSpace space, List<? extends Objective> terms, boolean squaredError, Workers workers) {
    /** Searches from independent starts: at first two, and more until the best two agree. */
    public static final int LEAST_STARTS = 2;

    public static final int MOST_STARTS = 6;

    /** Two searches agree, and a parameter makes no difference, within so many tolerances. */
    private static final double TOLERANCES = 10;

    private static final int SCAN = 8;

    /** A model that has closed less of the gap between guessing and being right has not learned. */
    private static final double LEARNED = 0.1;

    /**
     * A fit.
     *
     * @param losses by term, as is {@code heldOut}, which is empty if nothing was held out
     * @param gains by term: how much of its log-likelihood came from the last fourfold rise in members
     * @param rough whether the scores are the rough objectives', because some of the further members diverge at this point
     * @param flat the parameters that could move over their whole range without changing the loss
     * @param agreed whether two searches reached this loss
     */
    public record Fitted(
            double[] point,
            double[] losses,
            double[] heldOut,
            double[] gains,
            boolean rough,
            List<String> flat,
            boolean agreed,
            boolean neverLearns) {}

    private record Search(Evolution evolution, int folds) {}

    /** Fits everything, and then again without each of some sets of folds, which it then predicts. Searches use the rough
     * objectives. The best point is then polished on the full ones, which give every score.
     */
    public Fitted fit(List<Integer> heldOut, Seed seed) {
        Fitter rough = new Fitter(space, terms.stream().map(Objective::rough).toList(), squaredError, workers);
        List<Search> refits = heldOut.stream()
                .map(folds -> search(
                        Objective.EVERY_FOLD & ~folds, seed.child("without").child(folds)))
                .toList();
        List<Evolution.Tried> found = new ArrayList<>();
        while (found.size() < MOST_STARTS && !agree(found)) {
            List<Search> starts = IntStream.range(found.size(), found.size() + LEAST_STARTS)
                    .mapToObj(start -> search(Objective.EVERY_FOLD, seed.child(start)))
                    .toList();
            rough.evolve(Stream.concat(starts.stream(), found.isEmpty() ? refits.stream() : Stream.of())
                    .toList());
            starts.forEach(start -> found.add(start.evolution().best()));
            found.sort(Comparator.comparingDouble(Evolution.Tried::loss));
        }
        Evolution.Tried best = found.get(0);
        boolean same = rough.terms.equals(terms);
        double loss = same ? best.loss() : loss(best.point());
        // At the edge of divergence, one of many members may spoil a point at which a few all held.
        boolean spoiled = !same && !Double.isFinite(loss);
        Fitter scorer = spoiled ? rough : this;
        double[] point = same || spoiled || space.dimensions() == 0
                ? best.point()
                : Polish.from(new Evolution.Tried(best.point(), loss), this::loss)
                        .point();
        Values values = space.at(point);
        List<Values> predicting = refits.stream().map(this::predicting).toList();
        return new Fitted(
                point,
                scorer.byTerm(term -> term.loss(values, Objective.EVERY_FOLD)),
                refits.isEmpty()
                        ? new double[0]
                        : scorer.byTerm(
                                term -> Sums.of(refits.size(), f -> term.heldOut(predicting.get(f), heldOut.get(f)))),
                scorer.byTerm(term -> term.gainFromMembers(values)),
                spoiled,
                rough.flat(best),
                agree(found),
                !(Sums.mean(rough.byTerm(term -> term.mastery(values))) >= LEARNED));
    }

    private double loss(double[] point) {
        return losses(List.of(point), new int[] {Objective.EVERY_FOLD})[0];
    }

    private Values predicting(Search refit) {
        double[] point = refit.evolution().best().point();
        return squaredError
                ? space.at(point)
                : space.predicting(
                        point,
                        (double) terms.stream()
                                        .mapToLong(Objective::observations)
                                        .sum()
                                * Integer.bitCount(refit.folds())
                                / Objective.FOLDS);
    }

    private Search search(int folds, Seed seed) {
        return new Search(new Evolution(space.dimensions(), seed, this::tolerance), folds);
    }

    /** A hundredth of a nat, or what is about the same for squared errors. */
    private double tolerance(double loss) {
        return squaredError ? 2e-4 * loss + 1e-8 : 0.01;
    }

    private boolean agree(List<Evolution.Tried> found) {
        return found.size() > 1
                && !(found.get(1).loss() - found.get(0).loss()
                        > TOLERANCES * tolerance(found.get(0).loss()));
    }

    private void evolve(List<Search> searches) {
        while (true) {
            List<List<double[]>> asked =
                    searches.stream().map(search -> search.evolution().ask()).toList();
            int[] folds = IntStream.range(0, asked.size())
                    .flatMap(s -> asked.get(s).stream()
                            .mapToInt(unused -> searches.get(s).folds()))
                    .toArray();
            if (folds.length == 0) {
                return;
            }
            double[] losses = losses(asked.stream().flatMap(List::stream).toList(), folds);
            for (int s = 0, offset = 0;
                    s < searches.size();
                    offset += asked.get(s++).size()) {
                searches.get(s).evolution().tell(losses, offset);
            }
        }
    }

    private double[] losses(List<double[]> points, int[] folds) {
        List<Values> candidates = points.stream().map(space::at).toList();
        double[] sum = new double[folds.length];
        workers.run(
                terms.stream()
                        .<Supplier<double[]>>map(term -> () -> term.losses(candidates, folds))
                        .toList(),
                own -> Lanes.multiplyAdd(sum, sum, own, 1, sum.length));
        return sum;
    }

    private double[] byTerm(ToDoubleFunction<Objective> measure) {
        DoubleStream.Builder measures = DoubleStream.builder();
        workers.run(
                terms.stream()
                        .<Supplier<Double>>map(term -> () -> measure.applyAsDouble(term))
                        .toList(),
                measures::add);
        return measures.build().toArray();
    }

    private List<String> flat(Evolution.Tried best) {
        List<double[]> points = IntStream.range(0, SCAN * space.dimensions())
                .mapToObj(i -> {
                    double[] moved = best.point().clone();
                    moved[i / SCAN] = i % SCAN / (SCAN - 1.0);
                    return moved;
                })
                .toList();
        double[] losses = losses(
                points, points.stream().mapToInt(unused -> Objective.EVERY_FOLD).toArray());
        return IntStream.range(0, space.free().size())
                .filter(p -> Arrays.stream(losses, SCAN * space.start(p), SCAN * space.start(p + 1))
                        .allMatch(loss -> loss - best.loss() < TOLERANCES * tolerance(best.loss())))
                .mapToObj(p -> space.free().get(p).name())
                .toList();
    }
}
