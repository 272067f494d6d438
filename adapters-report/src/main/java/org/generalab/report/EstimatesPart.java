package org.generalab.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.generalab.experiment.Text;
import org.generalab.report.page.Block;
import org.generalab.report.page.Document;
import org.generalab.study.fit.Fit;
import org.generalab.study.fit.Fits;
import org.generalab.study.fit.Fitter;

/** A fit's estimates in one condition, and the warnings about them. */
final class EstimatesPart {
    private EstimatesPart() {}

    static void write(Document document, Fits fits, Fits.Group group) {
        boolean own = fits.per() == Fit.Per.PERSON;
        List<List<Fits.Estimate>> byParameter = List.copyOf(group.estimates().stream()
                .collect(Collectors.groupingBy(
                        estimate -> List.of(estimate.model(), estimate.parameter()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
        BiFunction<List<Fits.Estimate>, Predicate<Fits.Estimate>, String> count = (estimates, flag) ->
                own ? Words.whole(estimates.stream().filter(flag).count()) : flag.test(estimates.get(0)) ? "yes" : "no";
        document.part("Parameters")
                .table(
                        (own ? "Estimates over people; the run folder's tables have each person's." : "Estimates.")
                                + " One at a bound, or on which the fit is flat, is not determined by the data.",
                        byParameter)
                .words("Model", estimates -> estimates.get(0).model())
                .words("Parameter", estimates -> estimates.get(0).parameter())
                .numbers(own ? "Median" : "Estimate", estimates -> quantile(estimates, 0.5))
                .numbers(
                        "Middle half",
                        estimates -> own ? quantile(estimates, 0.25) + " to " + quantile(estimates, 0.75) : "")
                .numbers("At a bound", estimates -> count.apply(estimates, Fits.Estimate::atBound))
                .numbers("Flat", estimates -> count.apply(estimates, Fits.Estimate::flat))
                .add();
        for (Fits.Score model : group.models()) {
            Fits.Flags flags = model.flags();
            if (flags.neverLearns() > 0) {
                document.add(new Block.Caution(model.name() + " never learns the training patterns in "
                        + flags.neverLearns() + " of " + Text.count(flags.fits(), "fit") + "."));
            }
            if (flags.saturated() > 0) {
                document.add(new Block.Caution(model.name() + " has at least as many parameters as observations in "
                        + flags.saturated() + " of " + Text.count(flags.fits(), "fit") + "."));
            }
            if (flags.unstable() > 0) {
                document.add(
                        new Block.Caution(
                                "In " + flags.unstable() + " of " + Text.count(flags.fits(), "fit") + " of "
                                        + model.name()
                                        + ", some learners diverge at the best values, so the scores rest on the few that the search used."));
            }
            if (flags.unconfirmed() > 0) {
                document.add(new Block.Caution("In " + flags.unconfirmed() + " of " + Text.count(flags.fits(), "fit")
                        + " of " + model.name() + ", only one of " + Fitter.MOST_STARTS
                        + " searches reached the best value, so a better one may exist."));
            }
        }
    }

    private static String quantile(List<Fits.Estimate> estimates, double share) {
        double[] sorted =
                estimates.stream().mapToDouble(Fits.Estimate::value).sorted().toArray();
        double place = share * (sorted.length - 1);
        double value = sorted[(int) place]
                + (place - Math.floor(place)) * (sorted[(int) Math.ceil(place)] - sorted[(int) place]);
        return value < 0.0005 ? "0" : Words.significant(value);
    }
}
