package org.generalab.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;
import org.generalab.experiment.Text;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Cohort;
import org.generalab.learning.Model;
import org.generalab.numeric.Seed;

/** What every use case works with: the known models, hands to do the work, and somewhere to keep it. */
public record Lab(List<Model> models, Workers workers, Progress progress, Journal journal) {
    public static final int MOST_LEARNERS = 100_000_000;

    /** Bounds the strengths that one cohort holds. */
    private static final long VALUES_PER_COHORT = 1 << 21;

    public Lab {
        models = models.stream().sorted(Comparator.comparing(Model::name)).toList();
    }

    /** A lab that reports no progress and keeps nothing. */
    public Lab(List<Model> models, Workers workers) {
        this(models, workers, Progress.SILENT, Journal.NONE);
    }

    /** The same lab, keeping long work in a journal. */
    public Lab keepingIn(Journal other) {
        return new Lab(models, workers, progress, other);
    }

    /** The same lab on one thread, for jobs that share out their own work. */
    public Lab serial() {
        return new Lab(models, Workers.SERIAL, progress, journal);
    }

    /** The distinct models that some texts select. */
    public List<ChosenModel> choose(List<String> texts) {
        return texts.stream().map(this::choose).distinct().toList();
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

    /** As {@link #map}, for long work: each result goes into the journal, and one that is there already is not computed. No two stages of a run may have the same name. */
    public <A, T extends Record> List<T> keep(String stage, List<A> items, Class<T> type, Function<A, T> job) {
        Map<Integer, T> done = new TreeMap<>(journal.recall(stage, type));
        List<Integer> left = IntStream.range(0, items.size())
                .filter(unit -> !done.containsKey(unit))
                .boxed()
                .toList();
        Iterator<Integer> next = left.iterator();
        run(
                stage,
                left.stream()
                        .<Supplier<T>>map(unit -> () -> job.apply(items.get(unit)))
                        .toList(),
                result -> {
                    int unit = next.next();
                    journal.keep(stage, unit, result);
                    done.put(unit, result);
                });
        return List.copyOf(done.values());
    }

    /** Splits a population into cohorts that fit in memory. Their sizes depend on the task alone, never on the threads. */
    public static List<Cohort> cohorts(ChosenModel chosen, Design design, Seed seed, int learners) {
        if (learners < 1 || learners > MOST_LEARNERS) {
            throw new BadInput("--learners must be from 1 to " + Text.fixed(MOST_LEARNERS, 0) + ".");
        }
        if (chosen.model().exact()) {
            return List.of(new Cohort(chosen.settings(), seed, 0, 1));
        }
        long rows = design.stimuli().size();
        long affordable = VALUES_PER_COHORT / (rows * design.categories().size());
        int size = (int) Math.max(64, Math.min(affordable, learners <= 8192 ? 1024 : 4096));
        List<Cohort> cohorts = new ArrayList<>();
        for (int first = 0; first < learners; first += size) {
            cohorts.add(new Cohort(chosen.settings(), seed, first, Math.min(size, learners - first)));
        }
        return cohorts;
    }
}
