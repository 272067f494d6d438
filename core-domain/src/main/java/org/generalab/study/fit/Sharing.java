package org.generalab.study.fit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.generalab.experiment.Sums;
import org.generalab.inference.Objective;
import org.generalab.inference.ParameterSpace;
import org.generalab.numeric.Seed;
import org.generalab.study.Workers;

/** The objectives that share one set of a model's parameters. */
record Sharing(ParameterSpace space, List<Part> parts, Seed seed) {
    /** One of an entrant's objectives. */
    record Part(Entrant entrant, int index) {
        Objective objective() {
            return entrant.objectives.get(index);
        }
    }

    /** Every entrant's parts stay in their order. */
    static List<Sharing> of(List<Entrant> entrants, Terms terms) {
        Map<List<String>, List<Part>> sharing = new LinkedHashMap<>();
        for (Entrant entrant : entrants) {
            for (int i = 0; i < entrant.objectives.size(); i++) {
                List<String> key = List.of(
                        entrant.chosen.name(),
                        terms.per() == Fit.Per.EXPERIMENT ? "" : entrant.sample.name(),
                        terms.per() == Fit.Per.PERSON
                                ? entrant.sample.people().get(i).id()
                                : "");
                sharing.computeIfAbsent(key, unused -> new ArrayList<>()).add(new Part(entrant, i));
            }
        }
        return sharing.entrySet().stream()
                .map(group -> {
                    Entrant first = group.getValue().get(0).entrant();
                    return new Sharing(
                            ParameterSpace.of(first.chosen, first.sample.design()),
                            group.getValue(),
                            terms.seed()
                                    .child("search")
                                    .child(group.getKey().get(1))
                                    .child(group.getKey().get(2)));
                })
                .toList();
    }

    Fitter.Fitted fit(Terms terms, Workers workers) {
        return new Fitter(
                        space,
                        parts.stream().map(Part::objective).toList(),
                        terms.target().squaredError(),
                        workers)
                .fit(terms.holdout().sets(), seed);
    }

    /** Gives each part its loss, and its share of the parameters. */
    void credit(Fitter.Fitted fitted, Terms terms) {
        double n = Sums.of(parts.size(), i -> parts.get(i).objective().observations());
        for (int i = 0; i < parts.size(); i++) {
            double own = parts.get(i).objective().observations();
            parts.get(i)
                    .entrant()
                    .shares
                    .add(new Entrant.Share(
                            fitted,
                            space,
                            fitted.losses()[i],
                            fitted.heldOut().length == 0 ? Double.NaN : fitted.heldOut()[i],
                            fitted.gains()[i],
                            space.dimensions() * own / n,
                            n));
        }
    }
}
