package org.generalab.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;
import org.generalab.experiment.Text;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Cohort;
import org.generalab.learning.Model;
import org.generalab.learning.Schedule;
import org.generalab.learning.Seed;

/** What every use case works with: the known models, and hands to do the work. */
public record Lab(List<Model> models, Workers workers, Progress progress) {
    public static final int MOST_LEARNERS = 100_000_000;

    /** Bounds the strengths that one cohort holds. */
    private static final long VALUES_PER_COHORT = 1 << 21;

    public Lab {
        models = models.stream().sorted(Comparator.comparing(Model::name)).toList();
    }

    /** The model that {@code NAME[:key=value,...]} selects. */
    public ChosenModel choose(String text) {
        return ChosenModel.parse(text, models);
    }

    /** Runs jobs and collects their results in order, reporting progress. */
    public <T> void run(String stage, List<Supplier<T>> jobs, Consumer<T> collector) {
        int[] done = {0};
        progress.report(stage, 0, jobs.size());
        workers.run(jobs, result -> {
            collector.accept(result);
            progress.report(stage, ++done[0], jobs.size());
        });
    }

    /** Applies a job to each item. */
    public <A, T> List<T> map(String stage, List<A> items, Function<A, T> job) {
        List<T> results = new ArrayList<>();
        run(
                stage,
                items.stream().<Supplier<T>>map(item -> () -> job.apply(item)).toList(),
                results::add);
        return results;
    }

    /** Splits a population into cohorts that fit in memory. Their sizes depend on the task alone, never on the threads. */
    public static List<Cohort> cohorts(ChosenModel chosen, Design design, Schedule schedule, Seed seed, int learners) {
        if (learners < 1 || learners > MOST_LEARNERS) {
            throw new BadInput("--learners must be from 1 to " + Text.fixed(MOST_LEARNERS, 0) + ".");
        }
        if (chosen.model().exact()) {
            return List.of(new Cohort(chosen.settings(), seed, 0, 1));
        }
        long rows = design.stimuli().size()
                + (schedule instanceof Schedule.Sequence sequence
                        ? sequence.steps().size()
                        : 0L);
        long affordable = VALUES_PER_COHORT / (rows * design.categories().size());
        int size = (int) Math.max(64, Math.min(affordable, learners <= 8192 ? 1024 : 4096));
        List<Cohort> cohorts = new ArrayList<>();
        for (int first = 0; first < learners; first += size) {
            cohorts.add(new Cohort(chosen.settings(), seed, first, Math.min(size, learners - first)));
        }
        return cohorts;
    }
}
