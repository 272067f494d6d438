package org.generalab.study.shift;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Sums;
import org.generalab.experiment.Text;
import org.generalab.gradient.Dimension;
import org.generalab.gradient.Discrimination;
import org.generalab.gradient.Discrimination.Snapshot;
import org.generalab.gradient.Levels;
import org.generalab.gradient.MeanGradient;
import org.generalab.gradient.Trend;
import org.generalab.network.Unit;
import org.generalab.numeric.Seed;
import org.generalab.study.Lab;

/** Runs discrimination training, and measures the gradients that it gives. */
public final class Shift {
    public static final int USUAL_LEARNERS = 200;

    private static final int MOST_NETWORKS = 2_000_000;
    private static final int COHORT = 1024;

    /** A named procedure, and the levels at which to test it. */
    public record Run(String name, Discrimination procedure, Levels levels) {}

    /** One cohort of one run. */
    record Part(List<Snapshot> levels) {}

    private final Lab lab;

    public Shift(Lab lab) {
        this.lab = lab;
    }

    /** Every run starts from the same random draws, so that differences between them are not luck. */
    public Shifts run(List<Run> runs, int learners, long seed) {
        return summarize(runs, simulate(runs, learners, unused -> new Seed(seed)), new Seed(seed));
    }

    /** Each run's snapshots. */
    public List<List<Snapshot>> simulate(List<Run> runs, int learners, Function<Run, Seed> seeds) {
        if (learners < 1 || (long) learners * runs.size() > MOST_NETWORKS) {
            throw new BadInput("--learners must be at least 1, and with " + Text.count(runs.size(), "setting")
                    + " at most " + Text.fixed(Math.floorDiv(MOST_NETWORKS, runs.size()), 0) + ".");
        }
        int cohorts = (learners + COHORT - 1) / COHORT;
        List<Part> parts = lab.keep(
                "Training", IntStream.range(0, runs.size() * cohorts).boxed().toList(), Part.class, job -> {
                    Run run = runs.get(job / cohorts);
                    int first = job % cohorts * COHORT;
                    return new Part(run.procedure()
                            .run(run.levels(), seeds.apply(run), first, Math.min(COHORT, learners - first)));
                });
        return IntStream.range(0, runs.size())
                .mapToObj(r -> IntStream.range(0, runs.get(r).levels().values().size())
                        .mapToObj(level -> parts.subList(r * cohorts, (r + 1) * cohorts).stream()
                                .map(part -> part.levels().get(level))
                                .reduce(Snapshot::plus)
                                .orElseThrow())
                        .toList())
                .toList();
    }

    public Shifts summarize(List<Run> runs, List<List<Snapshot>> snapshots, Seed seed) {
        List<List<Shifts.Level>> levels = lab.map(
                "Measuring",
                IntStream.range(0, runs.size()).boxed().toList(),
                r -> IntStream.range(0, snapshots.get(r).size())
                        .mapToObj(level ->
                                level(runs.get(r), level, snapshots.get(r).get(level), seed.child("bootstrap")))
                        .toList());
        return new Shifts(
                runs.get(0).levels().bySse(),
                IntStream.range(0, runs.size())
                        .mapToObj(r -> setting(runs.get(r), levels.get(r)))
                        .toList(),
                levels.stream().flatMap(List::stream).toList());
    }

    private static Shifts.Level level(Run run, int level, Snapshot snapshot, Seed seed) {
        int networks = snapshot.gradients().size();
        MeanGradient gradient = networks == 0
                ? null
                : MeanGradient.of(snapshot.gradients(), run.procedure().dimension(), seed);
        Double amount = run.levels().values().get(level);
        boolean bySse = run.levels().bySse();
        return new Shifts.Level(
                run.name(),
                run.levels().label(level),
                bySse ? amount : Sums.defined(Sums.mean(snapshot.sse(), sse -> sse)),
                bySse ? null : amount.longValue(),
                networks,
                snapshot.diverged(),
                snapshot.neverReachedCriterion(),
                networks == 0
                        ? null
                        : snapshot.epochs().stream().sorted().toList().get(networks / 2),
                gradient == null ? null : gradient.measures().mean(),
                gradient == null ? null : gradient.measures().mode(),
                gradient == null
                        ? List.of()
                        : gradient.points().stream()
                                .map(MeanGradient.Point::response)
                                .toList(),
                gradient);
    }

    private static Shifts.Setting setting(Run run, List<Shifts.Level> levels) {
        Discrimination procedure = run.procedure();
        Dimension dimension = procedure.dimension();
        ToDoubleFunction<Shifts.Level> shift =
                level -> dimension.shift(requireNonNull(level.mean()) - dimension.sPlus()) / dimension.step();
        List<Shifts.Level> measured =
                levels.stream().filter(level -> level.mean() != null).toList();
        Optional<Shifts.Level> peak = measured.stream().max(Comparator.comparingDouble(shift));
        return new Shifts.Setting(
                run.name(),
                dimension,
                procedure.rate(),
                Trend.of(measured.stream().mapToDouble(shift).toArray()),
                peak.map(Shifts.Level::level).orElse(null),
                peak.map(Shifts.Level::mean).orElse(null),
                procedure.unit() == Unit.VALUE ? procedure.unstableRate() : null,
                procedure.describe());
    }
}
