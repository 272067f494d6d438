package org.generalab.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.Data;
import org.generalab.experiment.Design;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Trial;
import org.generalab.learning.Model;
import org.generalab.study.Input;
import org.generalab.study.Lab;
import org.generalab.study.Workers;

/** Designs, people and reference values that many tests use. The people are simulated. */
public final class Fixtures {
    public static final List<String> AB = List.of("A", "B");
    public static final Design MEDIN =
            design("1111 1100 0111 1000", "0010 0001 1010 0101", "0000 0011 0100 1011 1110 1101 0110 1001");

    private Fixtures() {}

    public static List<Stimulus> patterns(String text) {
        return text.isEmpty()
                ? List.of()
                : Arrays.stream(text.split(" ", -1)).map(Stimulus::ofBits).toList();
    }

    public static Design design(String a, String b, String transfer) {
        return Design.of(
                AB,
                Stream.concat(
                                patterns(a).stream().map(s -> new Design.Item(s, 0)),
                                patterns(b).stream().map(s -> new Design.Item(s, 1)))
                        .toList(),
                patterns(transfer));
    }

    public static Profile profile(String text) {
        return Profile.parse(text, AB);
    }

    /** Someone who trains without error for four epochs, and then gives a transfer profile twice. */
    public static Participant person(String name, Design design, String profile) {
        List<Trial> trials = new ArrayList<>();
        for (int epoch = 0; epoch < 4; epoch++) {
            design.training()
                    .forEach(item ->
                            trials.add(Trial.train(item.stimulus(), AB.get(item.category()), AB.get(item.category()))));
        }
        for (int round = 0; round < 2; round++) {
            design.training().forEach(item -> trials.add(Trial.test(item.stimulus(), AB.get(item.category()))));
            IntStream.range(0, profile.length())
                    .forEach(i -> trials.add(Trial.test(design.transfer().get(i), profile.substring(i, i + 1))));
        }
        return new Participant("simulated-" + name, "all", trials);
    }

    public static Input input(Data data) {
        return new Input(data, new Input.Origin("test", "", null, List.of()));
    }

    public static Lab lab() {
        return new Lab(
                ServiceLoader.load(Model.class).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList(),
                Workers.SERIAL);
    }

    /** A file of third parties' material, which the repository may not hold. The test is skipped without it. */
    public static Path shared(String name) {
        Path file =
                Path.of(System.getProperty("generalab.shared", "absent"), name).normalize();
        assumeTrue(Files.exists(file), () -> "needs " + file);
        return file;
    }
}
