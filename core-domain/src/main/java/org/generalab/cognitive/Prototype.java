package org.generalab.cognitive;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.experiment.Sums;

/** The prototype model: a category is remembered as the mean of its training trials. */
public final class Prototype extends SimilarityModel {
    @Override
    public String name() {
        return "prototype";
    }

    @Override
    public String summary() {
        return "Similarity to each category's mean (Reed 1972)";
    }

    @Override
    String remembered() {
        return "the mean of its training items";
    }

    @Override
    List<Trace> memory(Design design) {
        List<Trace> prototypes = new ArrayList<>();
        design.epoch().stream()
                .sorted()
                .map(design.training()::get)
                .collect(Collectors.groupingBy(Design.Item::category, TreeMap::new, Collectors.toList()))
                .forEach((category, items) -> prototypes.add(new Trace(
                        IntStream.range(0, design.features())
                                .mapToDouble(i -> Sums.mean(items, item -> design.scaled(item.stimulus())[i]))
                                .toArray(),
                        category,
                        1)));
        return prototypes;
    }
}
