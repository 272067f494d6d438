package org.generalab.gradient;

import java.util.Comparator;
import java.util.List;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;

/** Amounts of discrimination training, least first: SSE criteria, or numbers of trials. */
public record Levels(boolean bySse, List<Double> values) {
    /** The paper's six criteria. */
    public static final Levels USUAL = ofSse(List.of(0.5, 0.3, 0.2, 0.1, 0.05, 0.02));

    public Levels {
        values = values.stream()
                .distinct()
                .sorted(bySse ? Comparator.reverseOrder() : Comparator.naturalOrder())
                .toList();
        if (values.isEmpty()
                || values.size() > 100
                || !values.stream().allMatch(value -> bySse ? value > 0 && value <= 2 : value >= 0 && value <= 1e8)) {
            throw new BadInput(
                    "Give 1 to 100 levels of training: SSE criteria above 0 and up to 2, or numbers of trials up to 100,000,000.");
        }
    }

    public static Levels ofSse(List<Double> criteria) {
        return new Levels(true, criteria);
    }

    public static Levels ofTrials(List<Integer> trials) {
        return new Levels(false, trials.stream().map(Double::valueOf).toList());
    }

    public String label(int level) {
        return bySse
                ? "SSE " + Text.plain(values.get(level))
                : Text.count(values.get(level).longValue(), "trial");
    }
}
