package org.generalab.benchmarks;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;
import org.generalab.numeric.Seed;

/** Seconds to count solutions, as a whole command on one core, beside an exhaustive search in C++. The counts must agree. */
final class EnumerationTimes {
    private record Work(String name, int bits, List<Integer> first, List<Integer> second, int hidden) {
        List<String> patterns(List<Integer> side) {
            return side.stream().map(p -> Stimulus.ofBits(p, bits).toString()).toList();
        }
    }

    private EnumerationTimes() {}

    static void run(Bench bench) {
        Map<Boolean, List<Integer>> odd =
                IntStream.range(0, 16).boxed().collect(Collectors.partitioningBy(p -> Integer.bitCount(p) % 2 == 1));
        List<Work> works = Stream.of(
                        new Work("parity4", 4, requireNonNull(odd.get(true)), requireNonNull(odd.get(false)), 4),
                        random(4, 16, 4),
                        random(4, 14, 4),
                        random(5, 11, 4),
                        random(5, 16, 3))
                .filter(work -> bench.wants("enumerate " + work.name()))
                .toList();
        if (works.isEmpty()) {
            return;
        }
        // Plain -O2: on the reference machine, -march=native makes the peer six times slower.
        String peer = Bench.scratch("enumerate").toString();
        Bench.execute(List.of(
                "g++",
                "-O2",
                "-o",
                peer,
                bench.material().resolve("peers/enumerate.cpp").toString()));
        Bench.header("Design", "Hidden units", "Solutions", "Generalab", "C++", "Ratio");
        for (Work work : works) {
            List<String> first = work.patterns(work.first());
            List<String> second = work.patterns(work.second());
            Path design = Bench.write(
                    "design.csv",
                    "stimulus,category\n" + String.join(",A\n", first) + ",A\n" + String.join(",B\n", second) + ",B\n");
            Bench.Timed ours = Bench.command(
                    true, "enumerate " + design + " --hidden " + work.hidden() + " --count-only --threads 1 --json");
            Bench.Timed theirs = Bench.timed(
                    1,
                    true,
                    List.of(peer, String.valueOf(work.hidden()), String.join(" ", first), String.join(" ", second)));
            if (!ours.json().get("solutions").asString().equals(theirs.output().strip())) {
                throw new IllegalStateException(
                        work.name() + ": " + ours.json().get("solutions") + " against " + theirs.output());
            }
            Bench.row(
                    work.name(),
                    work.hidden(),
                    Text.fixed(ours.json().get("solutions").asDouble(), 0),
                    ours.seconds(),
                    theirs.seconds(),
                    theirs.seconds() / ours.seconds());
        }
    }

    private static Work random(int bits, int patterns, int hidden) {
        List<Integer> all = new Seed(bits)
                .child(patterns)
                .draws()
                .shuffled(IntStream.range(0, 1 << bits).boxed().toList());
        return new Work(
                "random, " + patterns + " patterns of " + bits + " bits",
                bits,
                all.subList(0, patterns / 2),
                all.subList(patterns / 2, patterns),
                hidden);
    }
}
