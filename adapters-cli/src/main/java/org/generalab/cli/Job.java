package org.generalab.cli;

import static java.util.stream.Collectors.joining;

import com.google.inject.Injector;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.generalab.experiment.Text;
import org.generalab.library.Generalab;
import org.generalab.persistence.Json;
import org.generalab.report.Reports;
import org.generalab.report.page.Document;
import org.generalab.report.page.Html;
import org.generalab.report.page.Summary;
import org.generalab.study.Input;
import org.generalab.study.Journal;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.Sources;
import org.generalab.study.run.Manifest;
import org.generalab.study.run.RunStore;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that computes a result: its common options, its run folder, and what it prints. */
abstract class Job implements Runnable {
    /** Options that cannot change a result. */
    private static final Set<String> INCIDENTAL =
            Set.of("--threads", "--out", "--report", "--overwrite", "--json", "--help", "--version");

    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Option(
            names = "--seed",
            order = 90,
            paramLabel = "N",
            description = "The same input and seed give the same result (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(names = "--overwrite", order = 93, description = "Replace what an earlier run wrote there.")
    boolean overwrite;

    @Mixin
    Working working;

    /** A result, and what it came from. */
    record Done(Result result, Manifest manifest) {
        Document report() {
            return Reports.of(result, manifest);
        }
    }

    abstract Result analyse(Lab lab, Inputs inputs);

    /** The run folder that the user named. */
    abstract Optional<String> folder();

    /** What the run is about, if its report is the point and so is saved even where no folder is named. */
    Optional<String> reportSubject() {
        return Optional.empty();
    }

    /** Refuses options that would waste the work, before it starts. A rerun skips this. */
    void prepare() {}

    /** Refuses to finish an interrupted run, if that cannot be done. */
    void checkResumable() {}

    @Override
    public final void run() {
        prepare();
        Injector injector = working.injector(spec.commandLine().getErr());
        RunStore store = injector.getInstance(RunStore.class);
        Manifest planned = manifest(List.of());
        Optional<RunStore.Run> begun = folder().map(place -> store.begin(place, overwrite, planned))
                .or(() -> reportSubject()
                        .filter(unused -> !working.json)
                        .map(subject -> store.beginBeside(
                                "generalab-runs/" + spec.name() + "-"
                                        + subject.replaceAll("^.*[/\\\\]|\\.\\w+$", "")
                                                .replaceAll("[^\\w-]+", "-"),
                                planned)));
        try (RunStore.Run run = begun.orElse(null)) {
            Done done = execute(injector, UnaryOperator.identity(), run);
            if (run != null) {
                run.save(done.manifest(), done.result(), Html.files(done.report()));
            }
            spec.commandLine()
                    .getOut()
                    .print(
                            working.json
                                    ? Json.text(done.result())
                                    : Summary.of(done.report()) + (run == null ? "" : whereIs(run)));
        }
    }

    static String whereIs(RunStore.Run run) {
        return "\nReport: " + Path.of(run.place(), Html.PAGE) + "\n";
    }

    /** Does the work, keeping its finished units in a run if one is given. */
    final Done execute(Injector injector, UnaryOperator<String> locate, RunStore.@Nullable Run keeper) {
        Consumer<List<Input.Origin>> heard =
                keeper == null ? unused -> {} : origins -> keeper.hasRead(manifest(origins));
        heard.accept(List.of());
        Inputs inputs = new Inputs(
                injector.getInstance(Sources.class),
                injector.getInstance(RunStore.class),
                locate,
                heard,
                spec.commandLine().getErr());
        Result result = analyse(
                injector.getInstance(Lab.class).keepingIn(keeper == null ? Journal.NONE : keeper.journal()), inputs);
        return new Done(result, manifest(inputs.origins()));
    }

    private Manifest manifest(List<Input.Origin> origins) {
        return new Manifest(Generalab.version(), arguments(), seed, settings(), origins);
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
            } else if (Set.of("--threads", "--out", "--report").contains(argument)) {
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
