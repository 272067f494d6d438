package org.generalab.experiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What is taught and what is asked. Models answer every one of {@link #stimuli()}: the training patterns, then the
 * transfer patterns, which make up a generalization profile, then any others that somebody was tested on.
 */
public final class Design implements Data {
    /** The most bits for which every untrained pattern can serve as a transfer pattern. */
    public static final int MOST_BITS_TO_COMPLETE = 12;

    /** A training pattern and the index of its category. */
    public record Item(Stimulus stimulus, int category) {}

    private final List<String> categories;
    private final List<Item> training;
    private final List<Integer> epoch;
    private final List<Stimulus> stimuli;
    private final int transferCount;
    private final Map<Stimulus, Integer> indices = new HashMap<>();
    private final double[] lowest;
    private final double[] highest;

    /**
     * Checks and builds a design.
     *
     * @param epoch indices into {@code training} in their fixed order; a frequent pattern is repeated
     * @param others untrained patterns that are no part of a profile
     */
    public Design(
            List<String> categories,
            List<Item> training,
            List<Integer> epoch,
            List<Stimulus> transfer,
            List<Stimulus> others) {
        this.categories = List.copyOf(categories);
        this.training = List.copyOf(training);
        this.epoch = List.copyOf(epoch);
        stimuli = Stream.of(training.stream().map(Item::stimulus), transfer.stream(), others.stream())
                .flatMap(part -> part)
                .toList();
        transferCount = transfer.size();
        if (categories.size() < 2 || categories.size() > Profile.MOST_CATEGORIES || stimuli.isEmpty()) {
            throw new BadInput("A design needs patterns and 2 to " + Profile.MOST_CATEGORIES + " categories, but has "
                    + categories.size() + ": " + Text.some(categories) + ".");
        }
        for (Stimulus stimulus : stimuli) {
            if (stimulus.size() != features() || stimulus.isBits() != isBits()) {
                throw new BadInput(
                        "The patterns " + stimuli.get(0) + " and " + stimulus + " do not have the same features.");
            }
            if (indices.put(stimulus, indices.size()) != null) {
                throw new BadInput("The design lists the pattern " + stimulus + " twice.");
            }
        }
        lowest = new double[features()];
        highest = new double[features()];
        for (int i = 0; i < lowest.length; i++) {
            int feature = i;
            DoubleSummaryStatistics range =
                    stimuli.stream().mapToDouble(s -> s.feature(feature)).summaryStatistics();
            lowest[i] = isBits() ? 0 : range.getMin();
            highest[i] = isBits() ? 1 : range.getMax();
        }
    }

    /** A design that presents each item once an epoch, as listed. With no transfer patterns, every untrained bit pattern is one. */
    public static Design of(List<String> categories, List<Item> training, List<Stimulus> transfer) {
        List<Integer> epoch = IntStream.range(0, training.size()).boxed().toList();
        return new Design(categories, training, epoch, transfer.isEmpty() ? complement(training) : transfer, List.of());
    }

    /** Every bit pattern that is not among the items, in order; none for graded items. */
    public static List<Stimulus> complement(List<Item> training) {
        if (training.isEmpty() || !training.get(0).stimulus().isBits()) {
            return List.of();
        }
        int bits = training.get(0).stimulus().size();
        if (bits > MOST_BITS_TO_COMPLETE) {
            throw new BadInput("With " + bits
                    + " bits there are too many untrained patterns to use them all (the limit is "
                    + MOST_BITS_TO_COMPLETE + " bits). List the transfer patterns as rows with an empty category.");
        }
        Set<Stimulus> trained = training.stream().map(Item::stimulus).collect(Collectors.toSet());
        return IntStream.range(0, 1 << bits)
                .mapToObj(p -> Stimulus.ofBits(p, bits))
                .filter(s -> !trained.contains(s))
                .toList();
    }

    /** The same design with profiles over just these of its untrained patterns, in this order. */
    public Design narrowedTo(List<Stimulus> transfer) {
        List<Stimulus> others = new ArrayList<>(untrained());
        others.removeAll(new HashSet<>(transfer));
        return new Design(categories, training, epoch, transfer, others);
    }

    /** The same design with every pattern that these people saw, as in tests between the rounds of training. */
    public Design withPatternsOf(List<Participant> people) {
        return withPatterns(
                people.stream().flatMap(person -> person.trials().stream()).map(Trial::stimulus));
    }

    /** The same design, in which models also answer these patterns. */
    public Design withPatterns(Stream<Stimulus> patterns) {
        Stream<Stimulus> further =
                patterns.filter(s -> indexOf(s) < 0).distinct().sorted();
        return new Design(
                categories,
                training,
                epoch,
                transfer(),
                Stream.concat(stimuli.stream().skip(profiled().size()), further).toList());
    }

    public List<String> categories() {
        return categories;
    }

    public List<Item> training() {
        return training;
    }

    /** Indices into {@link #training()} in their fixed order; a frequent pattern is repeated. */
    public List<Integer> epoch() {
        return epoch;
    }

    /** The same, sorted by pattern, so that what is shuffled cannot depend on the listed order. */
    public List<Integer> sortedEpoch() {
        return epoch.stream().sorted(Comparator.comparing(stimuli::get)).toList();
    }

    /** How often an epoch presents each training pattern. */
    public int[] frequencies() {
        int[] counts = new int[training.size()];
        epoch.forEach(item -> counts[item]++);
        return counts;
    }

    public List<Stimulus> trained() {
        return stimuli.subList(0, training.size());
    }

    public List<Stimulus> transfer() {
        return stimuli.subList(training.size(), training.size() + transferCount);
    }

    /** The training and transfer patterns, over which response profiles run. */
    public List<Stimulus> profiled() {
        return stimuli.subList(0, training.size() + transferCount);
    }

    /** The transfer patterns and the others. */
    public List<Stimulus> untrained() {
        return stimuli.subList(training.size(), stimuli.size());
    }

    public List<Stimulus> stimuli() {
        return stimuli;
    }

    /** A pattern's place in {@link #stimuli()}, or -1. */
    public int indexOf(Stimulus stimulus) {
        return indices.getOrDefault(stimulus, -1);
    }

    /** The index of the category that a pattern is taught as, or -1. */
    public int categoryOf(Stimulus stimulus) {
        int index = indexOf(stimulus);
        return index >= 0 && index < training.size() ? training.get(index).category() : -1;
    }

    public int features() {
        return stimuli.get(0).size();
    }

    public boolean isBits() {
        return stimuli.get(0).isBits();
    }

    /** A pattern's features on [0, 1], by their range over the design. A graded feature that never varies is ½. */
    public double[] scaled(Stimulus stimulus) {
        double[] scaled = new double[lowest.length];
        Arrays.setAll(
                scaled,
                i -> highest[i] > lowest[i] ? (stimulus.feature(i) - lowest[i]) / (highest[i] - lowest[i]) : 0.5);
        return scaled;
    }

    /** The range that a feature is scaled by, as text. */
    public String range(int feature) {
        return Text.plain(lowest[feature]) + " to " + Text.plain(highest[feature]);
    }

    /** The midpoints between a feature's neighbouring values in the training patterns. */
    public double[] boundaries(int feature) {
        double[] values = trained().stream()
                .mapToDouble(s -> s.feature(feature))
                .sorted()
                .distinct()
                .toArray();
        return IntStream.range(1, values.length)
                .mapToDouble(v -> (values[v - 1] + values[v]) / 2)
                .toArray();
    }
}
