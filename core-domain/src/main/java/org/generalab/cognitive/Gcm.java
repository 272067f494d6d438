package org.generalab.cognitive;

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
    int traceOf(Design design, int item) {
        return item;
    }

    @Override
    boolean holdsOneItem() {
        return true;
    }
}
