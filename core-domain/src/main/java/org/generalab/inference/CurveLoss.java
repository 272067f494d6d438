package org.generalab.inference;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.comparison.Course;
import org.generalab.comparison.Criterion;
import org.generalab.comparison.Rehearsal;
import org.generalab.experiment.Sums;
import org.generalab.learning.Cohort;
import org.generalab.learning.Simulator;
import org.generalab.parameters.Values;

/**
 * The summed squared difference between people's error rates, block by block, and a model's on the same trial orders.
 * Where training stopped at a criterion, a learner whose sampled answers meet it is right from then on, as people are.
 */
public final class CurveLoss implements Objective {
    private final Simulator simulator;
    private final Cohort members;
    private final Course course;
    private final int blocks;

    /** Orders that teach and are scored on the same steps, and so can share lanes. */
    private final List<List<Rehearsal>> packs;

    /** For each set of folds, the error rate in each block; NaN where there is none. */
    private final double[][] observed = new double[EVERY_FOLD + 1][];

    /** Each order gets so many members of its own. {@code curve} gives people's error rates, for a set of folds. */
    public CurveLoss(Simulator simulator, Cohort members, List<Rehearsal> orders, IntFunction<double[]> curve) {
        this.simulator = simulator;
        this.members = members;
        course = orders.get(0).course();
        blocks = course.blocks();
        packs = List.copyOf(orders.stream()
                .collect(Collectors.groupingBy(
                        order -> List.of(
                                order.sequence().teaching(),
                                Arrays.stream(order.scored()).boxed().toList()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
        Arrays.setAll(observed, curve);
    }

    @Override
    public Objective rough() {
        List<Rehearsal> orders = packs.stream().flatMap(List::stream).toList();
        Cohort few = Objective.few(members, orders.size());
        return few.size() == members.size() ? this : new CurveLoss(simulator, few, orders, folds -> observed[folds]);
    }

    @Override
    public double[] losses(List<Values> candidates, int[] folds) {
        double[][] curves = curves(candidates);
        double[] losses = new double[curves.length];
        Arrays.setAll(losses, c -> Sums.squaredGap(observed[folds[c]], curves[c]));
        return losses;
    }

    /** The mean error, as [candidate][block]. */
    public double[][] curves(List<Values> candidates) {
        double[][] sums = new double[candidates.size()][blocks];
        int batch = Simulator.batch(candidates.size(), members.size());
        for (int from = 0; from < sums.length; from += batch) {
            List<Values> tried = candidates.subList(from, Math.min(sums.length, from + batch));
            double[][] own = Arrays.copyOfRange(sums, from, from + tried.size());
            int[] counts = new int[blocks];
            int number = 0;
            for (List<Rehearsal> pack : packs) {
                int together = Simulator.batch(pack.size(), tried.size() * members.size());
                for (int first = 0; first < pack.size(); first += together) {
                    List<Rehearsal> orders = pack.subList(first, Math.min(pack.size(), first + together));
                    add(
                            orders,
                            members.part(number * members.size(), members.size())
                                    .trying(tried)
                                    .repeated(orders.size()),
                            own,
                            counts);
                    number += orders.size();
                }
            }
            for (double[] curve : own) {
                Arrays.setAll(curve, b -> curve[b] / counts[b]);
            }
        }
        return sums;
    }

    /** Adds each learner's mean error in each block to its candidate's sums. */
    private void add(List<Rehearsal> orders, Cohort cohort, double[][] sums, int[] counts) {
        int n = cohort.size();
        int run = n / orders.size();
        int[] scored = orders.get(0).scored();
        double[][] errors = new double[blocks][n];
        double[] right = new double[n];
        Criterion stop = course.stop();
        List<Stopping> stopping = stop == null
                ? List.of()
                : IntStream.range(0, n)
                        .mapToObj(l -> new Stopping(stop, cohort.seed(l).child(0)))
                        .toList();
        boolean[] diverged =
                simulator.run(cohort, orders.stream().map(Rehearsal::sequence).toList(), scored, (t, probabilities) -> {
                    for (int o = 0; o < orders.size(); o++) {
                        System.arraycopy(probabilities[orders.get(o).category(t)], o * run, right, o * run, run);
                    }
                    for (int l = 0; l < stopping.size(); l++) {
                        right[l] = stopping.get(l).answer(right[l]);
                    }
                    addErrors(errors[t / course.block()], right, n);
                });
        for (int b = 0; b * course.block() < scored.length; b++) {
            int trials = Math.min(course.block(), scored.length - b * course.block());
            counts[b] += orders.size() * members.size();
            for (int l = 0; l < n; l++) {
                sums[l % run / members.size()][b] += diverged[l] ? Double.NaN : errors[b][l] / trials;
            }
        }
    }

    private static void addErrors(double[] sum, double[] right, int n) {
        for (int l = 0; l < n; l++) {
            sum[l] += 1 - right[l];
        }
    }

    /** A fold's own curve is one of several estimates of the same thing, so their errors are averaged. */
    @Override
    public double heldOut(Values candidate, int folds) {
        return loss(candidate, folds) / FOLDS;
    }

    @Override
    public int observations() {
        return (int)
                Arrays.stream(observed[EVERY_FOLD]).filter(Double::isFinite).count();
    }

    @Override
    public double mastery(Values candidate) {
        return Mastery.after(packs.get(0).get(0).sequence(), simulator, members.trying(List.of(candidate)));
    }
}
