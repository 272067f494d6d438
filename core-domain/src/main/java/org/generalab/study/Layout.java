package org.generalab.study;

import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Stimulus;

/** A design, as results show it. */
public record Layout(List<String> categories, List<Taught> training, List<Stimulus> transfer) {
    /** A training pattern, and how often an epoch presents it. */
    public record Taught(Stimulus stimulus, String category, int frequency) {}

    public static Layout of(Design design) {
        int[] frequencies = new int[design.training().size()];
        design.epoch().forEach(item -> frequencies[item]++);
        List<Taught> training = IntStream.range(0, frequencies.length)
                .mapToObj(i -> new Taught(
                        design.trained().get(i),
                        design.categories().get(design.training().get(i).category()),
                        frequencies[i]))
                .toList();
        return new Layout(design.categories(), training, design.transfer());
    }
}
