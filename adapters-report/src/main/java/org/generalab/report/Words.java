package org.generalab.report;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Locale;
import org.generalab.comparison.Interval;
import org.generalab.experiment.Text;
import org.generalab.study.Outcomes;
import org.jspecify.annotations.Nullable;

/** Numbers as a report writes them. What is not known is empty. */
final class Words {
    private Words() {}

    static String fixed(@Nullable Number value, int decimals) {
        return value == null ? "" : Text.fixed(value.doubleValue(), decimals);
    }

    static String whole(@Nullable Number value) {
        return fixed(value, 0);
    }

    /** A share; one that is not quite none or all never reads as either. */
    static String percent(@Nullable Double share) {
        if (share == null) {
            return "";
        }
        if (share > 0 && share < 0.0005) {
            return "<0.1%";
        }
        return share < 1 && share > 0.9995 ? ">99.9%" : Text.fixed(100 * share, 1) + "%";
    }

    static String withInterval(@Nullable Double value, @Nullable Interval interval, int decimals) {
        return value == null || interval == null
                ? fixed(value, decimals)
                : fixed(value, decimals) + " [" + fixed(interval.low(), decimals) + ", "
                        + fixed(interval.high(), decimals) + "]";
    }

    static String people(long count) {
        return count == 1 ? "1 person" : Text.fixed((double) count, 0) + " people";
    }

    static String probability(double p) {
        return p < 0.001 ? "< 0.001" : Text.fixed(p, 3);
    }

    /** What follows "p". */
    static String equalsP(double p) {
        return (p < 0.001 ? "" : "= ") + probability(p);
    }

    /** Three significant digits. */
    static String significant(double value) {
        return value == 0
                ? "0"
                : value >= 1e12 || value < 1e-5
                        ? String.format(Locale.ROOT, "%.2e", value)
                        : Text.fixed(
                                new BigDecimal(value).round(new MathContext(3)).doubleValue(),
                                (int) Math.max(0, 2 - Math.floor(StrictMath.log10(value))));
    }

    static String big(BigInteger count) {
        return count.bitLength() < 50 ? whole(count) : String.format(Locale.ROOT, "%.2e", new BigDecimal(count));
    }

    /** What became of a population's learners. */
    static String outcomes(Outcomes outcomes) {
        return whole(outcomes.members()) + " of " + Text.count(outcomes.learners(), "learner") + " finished training; "
                + whole(outcomes.neverReachedCriterion()) + " never reached the criterion and "
                + whole(outcomes.diverged()) + " diverged.";
    }
}
