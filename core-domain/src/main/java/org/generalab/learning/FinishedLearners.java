package org.generalab.learning;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;
import org.generalab.numeric.Elementary;
import org.generalab.numeric.Seed;
import org.generalab.parameters.Settings;

/** Trial-by-trial answers from a model that gives only its finished population. See {@link Model#learners}. */
final class FinishedLearners implements Learners {
    private static final Schedule USUAL = new Schedule.ToCriterion(Order.SHUFFLED);

    /** A member of a population; the number is -1 for a learner that failed. */
    private record Member(Population population, int number) {}

    private final List<Member> members;
    private final boolean[][] taught;
    private final double[][] supports;
    private boolean begun;

    private FinishedLearners(Design design, List<Member> members) {
        this.members = members;
        taught = new boolean[design.training().size()][members.size()];
        supports = new double[design.categories().size()][members.size()];
    }

    static Function<Cohort, Learners> of(Model model, Design design, Settings settings) {
        if (!model.exact()) {
            return cohort -> new FinishedLearners(
                    design,
                    IntStream.range(0, cohort.size())
                            .mapToObj(l -> model.populate(design, USUAL, cohort.alone(l)))
                            .map(one -> new Member(one, one.size() - 1))
                            .toList());
        }
        Population all = model.populate(design, USUAL, new Cohort(settings, new Seed(0), 0, 1));
        double[] reached = all.weights().clone();
        for (int m = 1; m < reached.length; m++) {
            reached[m] += reached[m - 1];
        }
        return cohort -> new FinishedLearners(
                design,
                IntStream.range(0, cohort.size())
                        .map(l -> Arrays.binarySearch(
                                reached, ChoiceRule.evenly(cohort.member(l)) * reached[reached.length - 1]))
                        .mapToObj(place -> new Member(all, place < 0 ? -place - 1 : place))
                        .toList());
    }

    @Override
    public double[][] supports(Shown shown) {
        for (int l = 0; l < members.size(); l++) {
            int s = shown.stimulus(l);
            Member member = members.get(l);
            boolean knows = !diverged(l) && (s < taught.length ? taught[s][l] : begun);
            for (int k = 0; k < supports.length; k++) {
                supports[k][l] = knows ? Elementary.log(member.population().strengths()[s][k][member.number()]) : 0;
            }
        }
        return supports;
    }

    @Override
    public void learn(Shown shown) {
        begun = true;
        for (int l = 0; l < members.size(); l++) {
            taught[shown.stimulus(l)][l] = true;
        }
    }

    @Override
    public boolean diverged(int lane) {
        return members.get(lane).number() < 0;
    }
}
