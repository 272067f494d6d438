package org.generalab.learning;

import java.util.List;
import java.util.OptionalDouble;
import org.generalab.numeric.Rows;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Prior;
import org.generalab.parameters.Settings;
import org.generalab.parameters.Values;

/**
 * Some learners of one population. A learner is a member, whose number decides its random draws, with a candidate's
 * values for the free parameters.
 *
 * @param first the number of the first member
 * @param each how many neighbouring learners have the same candidate; past the last, the candidates start again
 * @param members how many members they are
 */
public record Cohort(
        Settings settings, Seed population, int first, int size, List<Values> candidates, int each, int members) {
    /** Consecutive members, whose free parameters are drawn from their priors. */
    public Cohort(Settings settings, Seed population, int first, int size) {
        this(settings, population, first, size, List.of(Values.NONE), size, size);
    }

    /** The same members once for each candidate, so that chance does not differ between them. */
    public Cohort trying(List<Values> tried) {
        return new Cohort(settings, population, first, size * tried.size(), tried, size, size);
    }

    /** The same members, each with its own candidate. */
    public Cohort oneEach(List<Values> own) {
        return new Cohort(settings, population, first, size, own, 1, size);
    }

    /** The same candidates so many times over, with further members each time. */
    public Cohort repeated(int times) {
        return new Cohort(settings, population, first, size * times, candidates, each, members * times);
    }

    /** Some of the members of a cohort with one candidate. */
    public Cohort part(int from, int count) {
        return new Cohort(settings, population, first + from, count, candidates, count, count);
    }

    /** One of its learners. */
    Cohort alone(int learner) {
        return new Cohort(settings, population, (int) member(learner), 1, List.of(candidate(learner)), 1, 1);
    }

    private Values candidate(int learner) {
        return candidates.get(learner / each % candidates.size());
    }

    /** The number of the member that a learner is. Learners are numbered from 0 within the cohort. */
    public long member(int learner) {
        return (long) first
                + (members == size ? learner : learner / (each * candidates.size()) * each + learner % each);
    }

    /** The key of a learner's random draws. */
    public Seed seed(int learner) {
        return population.child(member(learner));
    }

    /** The value that a learner's candidate has for a parameter, if it has one. */
    public OptionalDouble tried(Parameter parameter, int learner) {
        double[] tried = candidate(learner).byName().get(parameter.name());
        return tried == null ? OptionalDouble.empty() : OptionalDouble.of(tried[0]);
    }

    /** A learner's value of a parameter: its candidate's, the user's, the preset, or else a draw from the prior. */
    public double value(Parameter parameter, int learner) {
        return values(parameter, learner, 1)[0];
    }

    /** The same, for a list with a value for each feature. */
    public double[] values(Parameter parameter, int learner, int features) {
        double[] tried = candidate(learner).byName().get(parameter.name());
        Prior prior = parameter.prior();
        return tried != null
                ? tried
                : prior == null || settings.has(parameter)
                        ? settings.numbers(parameter)
                        : prior.draw(seed(learner).child(parameter.name()).draws(), features);
    }

    /** Every learner's value of a parameter, as a row of lanes. */
    public double[] row(Parameter parameter, Rows rows) {
        double[] row = rows.take();
        for (int l = 0; l < size; l++) {
            row[l] = l > 0 && settings.has(parameter) ? row[0] : value(parameter, l);
        }
        return row;
    }
}
