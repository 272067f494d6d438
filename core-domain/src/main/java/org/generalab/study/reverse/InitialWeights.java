package org.generalab.study.reverse;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;
import org.generalab.experiment.Text;
import org.generalab.learning.ChosenModel;
import org.generalab.network.NetworkModel;
import org.generalab.network.NetworkSetup;
import org.generalab.study.Lab;
import org.jspecify.annotations.Nullable;

/** The weights that {@code reverse} found, as it saves them and as {@code train} starts from them. */
public record InitialWeights(int format, String model, List<Entry> participants) {
    public static final int FORMAT = 1;
    public static final String FILE = "initial-weights.json";

    /** One person's, from plain reversed learning and from the search. */
    public record Entry(
            String condition, String id, String coding, double @Nullable [] reversed, double @Nullable [] optimized) {}

    public InitialWeights {
        if (format != FORMAT) {
            throw new BadInput("These weights have format " + format + ", but this version of Generalab reads format "
                    + FORMAT + ".");
        }
    }

    /** Weights mean the same on any design with this text. */
    static String coding(Design design) {
        return "categories " + String.join(", ", design.categories()) + "; features "
                + IntStream.range(0, design.features()).mapToObj(design::range).collect(joining(", "));
    }

    /**
     * The saved model, with every learner starting from one person's weights plus Gaussian noise.
     *
     * @param conditions narrows the search for the person; none means all
     */
    public ChosenModel start(
            Lab lab, Design design, String id, List<String> conditions, boolean optimized, double noise) {
        List<Entry> found = participants.stream()
                .filter(entry ->
                        entry.id().equals(id) && (conditions.isEmpty() || conditions.contains(entry.condition())))
                .toList();
        if (found.size() != 1) {
            throw new BadInput(
                    found.isEmpty()
                            ? "The saved weights have no participant '" + id + "'. They have "
                                    + Text.some(
                                            participants.stream().map(Entry::id).toList()) + "."
                            : "Participant " + id + " has weights in several conditions. Choose one with --condition.");
        }
        Entry entry = found.get(0);
        double[] weights = optimized ? entry.optimized() : entry.reversed();
        ChosenModel saved = lab.choose(model);
        if (weights == null) {
            throw new BadInput("No weights were found that give the initial answers of participant " + id
                    + ". Run reverse with more hidden units.");
        }
        if (!entry.coding().equals(coding(design))
                || weights.length
                        != new NetworkSetup(design, saved.settings())
                                .architecture()
                                .weightCount()) {
            throw new BadInput("The weights of participant " + id + " are for " + entry.coding()
                    + ", but this design has " + coding(design) + ". Train on the design that reverse was given.");
        }
        if (!(noise >= 0 && noise <= 100)) {
            throw new BadInput("--noise must be from 0 to 100.");
        }
        return new ChosenModel(
                new NetworkModel(new NetworkModel.Origin(
                        "the " + (optimized ? "optimized" : "reversed") + " initial weights of participant " + id,
                        weights,
                        noise)),
                saved.settings());
    }
}
