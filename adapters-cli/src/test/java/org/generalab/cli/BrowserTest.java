package org.generalab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.io.Resources;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Opens reports in Chromium, and has it measure what a reader would see. */
class BrowserTest {
    @TempDir
    Path folder;

    private List<String> problems(Object... command) throws Exception {
        Path run = Files.createTempDirectory(folder, "run");
        Run.ok(Stream.concat(
                        Arrays.stream(command),
                        command[0].equals("simulate")
                                ? Stream.of("--out", folder.resolve("simulated.csv"), "--report", run)
                                : Stream.of("--out", run))
                .toArray());
        try (Stream<Path> figures = Files.list(run.resolve("figures"))) {
            for (Path figure : figures.toList()) {
                assertThat(DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(figure.toFile())
                                .getDocumentElement()
                                .getTagName())
                        .isEqualTo("svg");
            }
        }
        return inspect(Files.readString(run.resolve("report.html")));
    }

    /** The page's own policy forbids scripts, so the inspector makes an exception for itself. */
    private List<String> inspect(String html) throws Exception {
        String browser = System.getProperty("generalab.chromium", "chromium");
        assumeTrue(
                Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(dir -> Files.isExecutable(Path.of(dir).resolve(browser))),
                "needs Chromium");
        String script = Resources.toString(getClass().getResource("inspect.js"), UTF_8);
        Path page = Files.writeString(
                Files.createTempFile(folder, "page", ".html"),
                html.replaceFirst("default-src 'none';", "$0 script-src 'unsafe-inline';")
                        .replace("</body>", "<script id=\"inspector\">" + script + "</script></body>"));
        List<String> line = new ArrayList<>(List.of(
                browser,
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + Files.createTempDirectory(folder, "profile"),
                "--window-size=1280,800",
                "--enable-logging=stderr",
                "--dump-dom",
                page.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            line.add(1, "--no-sandbox");
        }
        Path log = Files.createTempFile(folder, "log", ".txt");
        Process chromium = new ProcessBuilder(line).redirectError(log.toFile()).start();
        Matcher found = Pattern.compile("<pre id=\"problems\">(.*?)</pre>", Pattern.DOTALL)
                .matcher(new String(chromium.getInputStream().readAllBytes(), UTF_8));
        chromium.waitFor();
        assertThat(found.find()).as("the inspector ran").isTrue();
        return Stream.concat(
                        found.group(1).lines(),
                        Files.readAllLines(log).stream().filter(entry -> entry.contains(":CONSOLE")))
                .toList();
    }

    @Test
    void theInspectorSeesPlantedFaults() throws Exception {
        assertThat(
                        inspect(
                                "<!DOCTYPE html><body><style>@media print { p { width: 900px } }</style><p>wide</p><script>missing()</script><img src='x.png'><svg width='50' height='30'><text x='0' y='15'>one</text><text x='9' y='15'>two long words</text></svg></body>"))
                .anyMatch(problem -> problem.startsWith("overlap"))
                .anyMatch(problem -> problem.startsWith("clipped"))
                .anyMatch(problem -> problem.startsWith("active"))
                .anyMatch(problem -> problem.startsWith("printed: the page"))
                .anyMatch(problem -> problem.contains("missing is not defined"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8, 500})
    void comparisonsStayLegible(int people) throws Exception {
        assertThat(problems(
                        "compare", Simulated.trials(folder.resolve("in.csv"), people, "A", "B", ""), "--learners", 100))
                .isEmpty();
    }

    @Test
    void twoChoiceGradients() throws Exception {
        assertThat(problems("compare", Simulated.twoChoice(folder.resolve("in.csv"), "yes", "no"), "--learners", 10))
                .isEmpty();
    }

    @Test
    void labelsStayText() throws Exception {
        Path file = Simulated.trials(
                folder.resolve("in.csv"),
                8,
                "</text><script>x()</script>",
                "<img src=x> & \u0001 " + "long ".repeat(30),
                "<iframe>../é");
        assertThat(problems("compare", file, "--learners", 50)).isEmpty();
        assertThat(problems("cluster", file)).isEmpty();
        assertThat(problems("fit", file, "--model", "gcm", "--model", "delta")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "compare bowman2020",
                "compare conaway2017",
                "compare nosofsky1994",
                "profiles conaway2017",
                "reverse edmunds2021",
                "fit edmunds2021 --model gcm --model rule --model delta:order=2",
                "fit nosofsky1994 --target curves --model alcove --model delta:order=3 --condition type2 --condition type6",
                "compare lee-gradients --s-plus 6 --s-minus NSW19-differential=4"
            })
    void reportsOnRealData(String job) throws Exception {
        Object[] words = Arrays.stream(job.split(" ", -1)).toArray();
        words[1] = Run.trials((String) words[1]);
        assertThat(problems(words)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "compare five-four",
                "fit five-four",
                "simulate five-four --model alcove --model sustain --model diva",
                "recover five-four --model gcm --model delta --epochs 3 --participants 12 --repeats 1",
                "plan five-four --model gcm --model prototype --model network:hidden=2,unit=value --candidates 12 --learners 200",
                "train medin1982 --model network:scale=3",
                "enumerate medin1982 --profile AAAABBBB",
                "shift --unit value --rate 0.02,0.25 --hidden 0,3",
                "shift --trials 1,10,100 --width 3,5,7 --s-minus 2,3,4",
                "reproduce pavel1988",
                "reproduce wisniewski2012 --learners 8"
            })
    void reportsOnBundledData(String line) throws Exception {
        assertThat(problems((Object[]) line.split(" ", -1))).isEmpty();
    }
}
