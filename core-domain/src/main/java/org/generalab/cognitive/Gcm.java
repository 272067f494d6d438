package org.generalab.cognitive;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;

/** The generalized context model: every training item is remembered, as strongly as it is frequent. */
public final class Gcm extends SimilarityModel {
    @Override
    public String name() {
        return "gcm";
    }

    @Override
    public String summary() {
        return "Similarity to remembered exemplars (Nosofsky 1986; with mismatch, Medin & Schaffer 1978)";
    }

    @Override
    String remembered() {
        return "its training items";
    }

    @Override
    List<Trace> memory(Design design) {
        return IntStream.range(0, design.training().size())
                .mapToObj(i -> new Trace(
                        design.scaled(design.trained().get(i)),
                        design.training().get(i).category(),
                        Collections.frequency(design.epoch(), i)))
                .toList();
    }
}
