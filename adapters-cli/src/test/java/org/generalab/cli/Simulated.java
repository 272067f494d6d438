package org.generalab.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.generalab.experiment.Stimulus;
import org.generalab.learning.Draws;
import org.generalab.learning.Seed;
import org.generalab.testing.Fixtures;

/** Trials files of simulated participants on the design of Medin et al. (1982). */
final class Simulated {
    private Simulated() {}

    /** Half follow the XOR rule and half the first bit, each with slips. Text is quoted, so labels may hold anything but quotes. */
    static Path trials(Path file, int people, String a, String b, String tag) throws IOException {
        StringBuilder text = new StringBuilder("participant,condition,phase,trial,stimulus,response,feedback\n");
        Draws draws = new Seed(people).draws();
        List<String> labels = List.of(a, b);
        for (int person = 0; person < people; person++) {
            int trial = 0;
            for (int round = 0; round < 8; round++) {
                for (Stimulus s : draws.shuffled(round < 6 ? Fixtures.MEDIN.trained() : Fixtures.MEDIN.stimuli())) {
                    int taught = Fixtures.MEDIN.categoryOf(s);
                    int meant = taught >= 0 && round > 2
                            ? taught
                            : person % 2 == 0 ? (s.feature(2) == s.feature(3) ? 0 : 1) : 1 - (int) s.feature(0);
                    text.append(String.join(
                                    ",",
                                    "\"simulated-" + tag + person + '"',
                                    "\"c" + tag + '"',
                                    round < 6 ? "train" : "test",
                                    String.valueOf(++trial),
                                    s.toString(),
                                    '"' + labels.get(draws.uniform() < 0.1 ? 1 - meant : meant) + '"',
                                    round < 6 ? '"' + labels.get(taught) + '"' : ""))
                            .append('\n');
                }
            }
        }
        return Files.writeString(file, text);
    }
}
