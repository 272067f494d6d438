package org.generalab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.generalab.testing.Fixtures;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One command line, run in this process. */
record Run(int status, String out, String err) {
    static Run of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }

    /** A command line that must succeed. */
    static Run ok(Object... arguments) {
        Run run = of(arguments);
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    static JsonNode json(Object... arguments) {
        return new JsonMapper()
                .readTree(ok(Stream.concat(Arrays.stream(arguments), Stream.of("--json"))
                                .toArray())
                        .out());
    }

    static Path trials(String dataset) {
        return Fixtures.shared("data/" + dataset + "/trials.csv");
    }

    void assertRefused(String... fragments) {
        assertThat(status).as(err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).contains(fragments).doesNotContain("\tat ");
    }
}
