package org.generalab.cognitive;

import java.util.Optional;
import org.generalab.experiment.Design;
import org.generalab.parameters.Parameter;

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
    public Optional<Parameter> gain() {
        return Optional.of(SENSITIVITY);
    }

    @Override
    String remembered() {
        return "the mean of its training items";
    }

    @Override
    int traceOf(Design design, int item) {
        return design.training().get(item).category();
    }

    @Override
    boolean holdsOneItem() {
        return false;
    }
}
