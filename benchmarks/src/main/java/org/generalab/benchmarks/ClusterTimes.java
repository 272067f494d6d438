package org.generalab.benchmarks;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.generalab.comparison.Dendrogram;
import org.generalab.comparison.Linkage;
import org.generalab.experiment.Profile;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;

/** Seconds for average linkage of 20,000 random 64-pattern profiles on one core, beside fastcluster. */
final class ClusterTimes {
    private ClusterTimes() {}

    static void run(Bench bench) {
        if (!bench.wants("linkage")) {
            return;
        }
        Draws draws = new Seed(4).draws();
        List<Profile> profiles = LongStream.generate(draws::nextLong)
                .limit(20_000)
                .mapToObj(bits -> new Profile(List.of("A", "B"), 64, i -> (int) (bits >>> i) & 1))
                .toList();
        double library = Bench.seconds(2, () -> Dendrogram.of(profiles, Linkage.AVERAGE));
        Path file = Bench.write(
                "profiles.csv", profiles.stream().map(Profile::toString).collect(joining("\n", "profile\n", "\n")));
        double command = Bench.timed(1, true, Bench.jar("512m", "cluster " + file + " --json"))
                .seconds();
        double fastcluster = bench.figure("linkage.py", "fastcluster");
        Bench.header(
                "Library", "Whole command", "fastcluster", "With a hand-written popcount", "fastcluster / library");
        Bench.row(library, command, fastcluster, bench.figure("linkage.py", "tuned"), fastcluster / library);
    }
}
