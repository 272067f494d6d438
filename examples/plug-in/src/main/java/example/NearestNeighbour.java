package example;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.generalab.experiment.Design;
import org.generalab.experiment.Sums;
import org.generalab.learning.Cohort;
import org.generalab.learning.Learners;
import org.generalab.learning.OneByOne;
import org.generalab.learning.TrialByTrial;
import org.generalab.numeric.Draws;
import org.generalab.parameters.Parameter;
import org.generalab.parameters.Prior;
import org.generalab.parameters.Settings;

/** Answers as the nearest item that it has stored. Each teaching trial is stored by chance. */
public final class NearestNeighbour implements TrialByTrial {
    private static final Parameter STORAGE = Parameter.number("storage", "The chance that a trial is stored", 0, 1)
            .withPrior(Prior.logUniform(0.01, 1));

    @Override
    public String name() {
        return "nearest";
    }

    @Override
    public String summary() {
        return "The category of the nearest stored item";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(STORAGE);
    }

    @Override
    public boolean stochastic() {
        return true;
    }

    @Override
    public String method(Design design, Settings settings) {
        return "A category's strength was exp(-d), for the city-block distance d to its nearest stored item, with "
                + settings.describe(parameters()) + ".";
    }

    @Override
    public Function<Cohort, Learners> learners(Design design, Settings settings) {
        List<double[]> patterns = design.stimuli().stream().map(design::scaled).toList();
        return cohort -> OneByOne.of(
                design,
                cohort,
                l -> new Learner(
                        patterns, cohort.value(STORAGE, l), cohort.seed(l).draws(), new TreeMap<>()));
    }

    /** {@code stored} maps a stimulus to its category. */
    private record Learner(List<double[]> patterns, double storage, Draws draws, Map<Integer, Integer> stored)
            implements OneByOne.Learner {
        @Override
        public double support(int stimulus, int category) {
            double[] x = patterns.get(stimulus);
            return stored.entrySet().stream()
                    .filter(item -> item.getValue() == category)
                    .mapToDouble(item -> -Sums.of(x.length, i -> Math.abs(x[i] - patterns.get(item.getKey())[i])))
                    .max()
                    .orElse(Learners.NEVER);
        }

        @Override
        public void learn(int stimulus, int category) {
            if (draws.uniform() < storage) {
                stored.put(stimulus, category);
            }
        }
    }
}
