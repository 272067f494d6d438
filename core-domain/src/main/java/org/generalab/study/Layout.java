package org.generalab.study;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Stimulus;

/** A design, as results show it. */
public record Layout(List<String> categories, List<Taught> training, List<Stimulus> transfer) {
    /** A training pattern, and how often an epoch presents it. */
    public record Taught(Stimulus stimulus, String category, int frequency) {}

    public static Layout of(Design design) {
        int[] frequencies = design.frequencies();
        List<Taught> training = IntStream.range(0, frequencies.length)
                .mapToObj(i -> new Taught(
                        design.trained().get(i),
                        design.categories().get(design.training().get(i).category()),
                        frequencies[i]))
                .toList();
        return new Layout(design.categories(), training, design.transfer());
    }

    /** The training set as text, such as "A: 00 11; B: 01 10". */
    public String describeTraining() {
        return categories.stream()
                .map(category -> training.stream()
                        .filter(item -> item.category().equals(category))
                        .map(item -> item.stimulus().toString())
                        .collect(joining(" ", category + ": ", "")))
                .collect(joining("; "));
    }
}
