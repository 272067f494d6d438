package org.generalab.cli;

import static java.util.stream.Collectors.joining;

import com.google.inject.Injector;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.generalab.experiment.Text;
import org.generalab.persistence.Json;
import org.generalab.report.Reports;
import org.generalab.report.page.Html;
import org.generalab.report.page.Summary;
import org.generalab.study.Input;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.RunStore;
import org.generalab.study.Sources;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What every analysis shares: its options, its run folder, and what it prints. */
abstract class Analysis implements Runnable {
    /** Options that cannot change a result. */
    private static final Set<String> INCIDENTAL =
            Set.of("--threads", "--out", "--overwrite", "--json", "--help", "--version");

    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Option(
            names = "--seed",
            order = 90,
            paramLabel = "N",
            description = "The same input and seed give the same result (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(names = "--threads", order = 91, paramLabel = "N", description = "Threads to use (default: all cores).")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--out",
            order = 92,
            paramLabel = "DIR",
            description = "Save a run folder here: report.html, result.json, tables and figures.")
    @Nullable
    String out;

    @Option(names = "--overwrite", order = 93, description = "Replace an earlier run in DIR.")
    boolean overwrite;

    @Option(names = "--json", order = 94, description = "Print result.json instead of a summary.")
    boolean json;

    /** What an analysis reads through, so that every input reaches the manifest. */
    static final class Inputs {
        private final Sources sources;
        private final RunStore store;
        private final PrintWriter err;
        private final List<Input.Origin> origins = new ArrayList<>();

        private Inputs(Sources sources, RunStore store, PrintWriter err) {
            this.store = store;
            this.sources = sources;
            this.err = err;
        }

        Input read(String reference, Reading options) {
            Input input = sources.read(reference, options.encoding);
            input.origin()
                    .notes()
                    .forEach(note -> err.println(Summary.printable("Note on " + reference + ": " + note)));
            origins.add(input.origin());
            return input.only(options.conditions);
        }

        /** Reads what an earlier run saved. */
        <T> T load(String place, String file, Class<T> type) {
            RunStore.Saved<T> saved = store.load(place, file, type);
            origins.add(saved.origin());
            return saved.value();
        }
    }

    abstract Result analyse(Lab lab, Inputs inputs);

    /** What the run is about, if its report is the point and so is saved even without {@code --out}. */
    Optional<String> reportSubject() {
        return Optional.empty();
    }

    @Override
    public final void run() {
        PrintWriter stdout = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        Injector injector = Wiring.injector(new Threads(threads), ProgressBar.onTerminal(err));
        RunStore store = injector.getInstance(RunStore.class);
        Optional<String> stem = reportSubject()
                .filter(unused -> !json)
                .map(subject -> "generalab-runs/" + spec.name() + "-"
                        + subject.replaceAll("^.*[/\\\\]|\\.\\w+$", "").replaceAll("[^\\w-]+", "-"));
        Supplier<Optional<String>> place = () -> Optional.ofNullable(out).or(() -> stem.map(store::vacant));
        place.get().ifPresent(folder -> store.check(folder, overwrite));
        Inputs inputs = new Inputs(injector.getInstance(Sources.class), store, err);
        Result result = analyse(injector.getInstance(Lab.class), inputs);
        RunStore.Manifest manifest =
                new RunStore.Manifest(Main.Version.number(), arguments(), seed, settings(), inputs.origins);
        Optional<String> saved = place.get();
        saved.ifPresent(
                folder -> store.save(folder, overwrite, manifest, result, Html.files(Reports.of(result, manifest))));
        stdout.print(
                json
                        ? Json.text(result)
                        : Summary.of(Reports.of(result, manifest))
                                + saved.map(folder -> "\nReport: " + Path.of(folder, "report.html") + "\n")
                                        .orElse(""));
    }

    /** Whether the user typed an option. */
    final boolean given(String option) {
        return spec.commandLine().getParseResult().hasMatchedOption(option);
    }

    private List<String> arguments() {
        List<String> kept = new ArrayList<>();
        for (Iterator<String> typed = spec.root()
                        .commandLine()
                        .getParseResult()
                        .originalArgs()
                        .iterator();
                typed.hasNext(); ) {
            String argument = typed.next();
            if (!INCIDENTAL.contains(argument.split("=", 2)[0])) {
                kept.add(argument);
            } else if (argument.equals("--threads") || argument.equals("--out")) {
                typed.next();
            }
        }
        return kept;
    }

    private Map<String, String> settings() {
        Map<String, String> settings = new TreeMap<>();
        for (CommandLine.Model.OptionSpec option : spec.options()) {
            Object value = option.group() == null || given(option.longestName()) ? option.getValue() : null;
            if (!INCIDENTAL.contains(option.longestName()) && value != null) {
                settings.put(
                        option.longestName().substring(2),
                        value instanceof List<?> list
                                ? list.stream().map(String::valueOf).collect(joining(" "))
                                : value instanceof Enum<?> choice
                                        ? choice.name().toLowerCase(Locale.ROOT)
                                        : value instanceof Double number ? Text.plain(number) : value.toString());
            }
        }
        return settings;
    }
}
