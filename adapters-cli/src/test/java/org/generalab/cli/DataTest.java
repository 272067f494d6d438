package org.generalab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.generalab.testing.Fixtures;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Downloads are tested against a server on the loopback address alone. */
class DataTest {
    @TempDir
    Path folder;

    private HttpServer server;
    private String earlierHome;

    @BeforeEach
    void start() throws IOException {
        earlierHome =
                System.setProperty("generalab.home", folder.resolve("home").toString());
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
        System.setProperty("generalab.home", Objects.toString(earlierHome, ""));
    }

    /** Serves the authors' files, changed and cut short as asked. */
    private Run get(UnaryOperator<byte[]> change, int missingBytes) {
        Path originals = Fixtures.shared("data/lee-gradients/original");
        server.createContext(
                "/jessica-c-lee/bayesian-curve-fitting/80cf394d7ae2aed14c2608148d9f3da957f25f67/data/", exchange -> {
                    byte[] bytes = change.apply(Files.readAllBytes(
                            originals.resolve(exchange.getRequestURI().getPath().replaceFirst(".*/", ""))));
                    exchange.sendResponseHeaders(200, bytes.length);
                    exchange.getResponseBody().write(bytes, 0, bytes.length - missingBytes);
                    exchange.close();
                });
        return Run.of(
                "data",
                "get",
                "lee-gradients",
                "--mirror",
                "http://localhost:" + server.getAddress().getPort());
    }

    @Test
    void downloadsChecksAndKeepsADataSet() {
        Run.of("compare", "lee-gradients").assertRefused("data get lee-gradients");
        assertThat(get(bytes -> bytes, 0).out()).contains("3,212 trials", "Cite: Lee", "MIT");
        assertThat(Run.json("compare", "lee-gradients", "--s-plus", 6, "--model", "network:unit=value")
                        .get("conditions"))
                .hasSize(6);
        assertThat(Run.ok("data", "list").out())
                .containsPattern("bowman2020.*needs 'data get'")
                .doesNotContainPattern("lee-gradients.*needs");
    }

    @Test
    void aBrokenTransferKeepsNothing() {
        get(bytes -> bytes, 100).assertRefused("NSW02-Data.csv", "Nothing was kept");
        assertThat(folder.resolve("home")).doesNotExist();
    }

    @Test
    void aWrongChecksumKeepsNothing() {
        get(bytes -> new String(bytes, UTF_8).replace("100", "101").getBytes(UTF_8), 0)
                .assertRefused("wrong checksum");
        assertThat(folder.resolve("home")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bowman2020", "conaway2017"})
    void takesTheFilesFromAFolder(String name) {
        Run.ok("data", "get", name, "--from", Fixtures.shared("data/" + name + "/original"));
        assertThat(Run.json("profiles", name)).isEqualTo(Run.json("profiles", Run.trials(name)));
    }

    @Test
    void importDraftsFirstAndNeverReplacesAFileUnasked() throws IOException {
        Path export = Fixtures.shared("exports/psychopy");
        Path out = folder.resolve("trials.csv");
        assertThat(Run.ok("import", export, "--out", out).out())
                .contains("psychopy", "Which category does each of f, j mean?", "1,1,0,0");
        assertThat(out).doesNotExist();
        Run.of("import", export, "--out", out).assertRefused("trials.recipe.yaml already exists");
        JsonNode account = Run.json("import", export, "--recipe", "../examples/recipes/psychopy.yaml", "--out", out);
        assertThat(account.get("trialsKept").asInt()).isEqualTo(384);
        assertThat(account.at("/dropped/practice").asInt()).isEqualTo(12);
        Run.of("import", export, "--recipe", "../examples/recipes/psychopy.yaml", "--out", out)
                .assertRefused("--overwrite");
    }

    @Test
    void aDamagedPluginIsReported() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("home/plugins")).resolve("broken.jar"), "no jar");
        Run.of("models").assertRefused("plug-in", "cannot be loaded");
    }
}
