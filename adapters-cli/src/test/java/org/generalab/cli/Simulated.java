package org.generalab.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.generalab.experiment.Stimulus;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Seed;
import org.generalab.testing.Fixtures;
import tools.jackson.databind.JsonNode;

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

    /** Two-choice answers drawn from value networks' gradients after little, some and much training. */
    static Path twoChoice(Path file, String plus, String minus) throws IOException {
        JsonNode levels =
                Run.json("shift", "--sse", "0.5,0.2,0.02", "--seed", 5).get("levels");
        StringBuilder text = new StringBuilder("participant,condition,phase,trial,x1,response,feedback\n");
        Draws draws = new Seed(1).draws();
        for (int person = 0; person < 30; person++) {
            int training = 20 + 40 * (person % 3);
            for (int t = 0; t < training + 320; t++) {
                int x = t < training ? 4 + t % 2 : 1 + t % 8;
                String answer = draws.uniform()
                                < levels.get(person % 3)
                                        .get("gradient")
                                        .get(x - 1)
                                        .asDouble()
                        ? plus
                        : minus;
                text.append(String.join(
                                ",",
                                "simulated-" + person,
                                training + " trials",
                                t < training ? "train" : "test",
                                "" + t,
                                "" + x,
                                answer,
                                t >= training ? "" : x == 5 ? plus : minus))
                        .append('\n');
            }
        }
        return Files.writeString(file, text);
    }
}
