package org.generalab.cli;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.generalab.data.catalogue.PublicData;
import org.generalab.data.recipe.Importer;
import org.generalab.experiment.Text;
import org.generalab.persistence.Json;
import org.generalab.report.page.Document;
import org.generalab.report.page.Summary;
import org.generalab.study.Progress;
import org.generalab.study.Sources;
import org.generalab.study.Workers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "List the bundled and public data sets, or download one.",
        subcommands = {DataCommand.Listing.class, DataCommand.Get.class},
        synopsisSubcommandLabel = "list | get")
final class DataCommand {
    @Command(name = "list", description = "List the names that commands take in place of a file.")
    static final class Listing implements Runnable {
        @CommandLine.Spec
        CommandLine.Model.CommandSpec spec;

        @Option(names = "--json", description = "Print them as JSON.")
        boolean json;

        @Override
        public void run() {
            Map<String, String> catalogue = Wiring.injector(Workers.SERIAL, Progress.SILENT)
                    .getInstance(Sources.class)
                    .catalogue();
            PrintWriter out = spec.commandLine().getOut();
            out.print(
                    json
                            ? Json.text(catalogue)
                            : catalogue.entrySet().stream()
                                    .map(entry ->
                                            String.format(Locale.ROOT, "%-14s %s\n", entry.getKey(), entry.getValue()))
                                    .collect(joining()));
        }
    }

    @Command(
            name = "get",
            description = "Download a public data set from its authors, check it, and keep it as trials.")
    static final class Get implements Runnable {
        @CommandLine.Spec
        CommandLine.Model.CommandSpec spec;

        @Parameters(paramLabel = "NAME", description = "bowman2020, conaway2017 or lee-gradients.")
        String name = "";

        @Option(names = "--from", paramLabel = "DIR", description = "Take the authors' files from this folder instead.")
        @Nullable
        Path from;

        @Option(
                names = "--mirror",
                paramLabel = "URL",
                description = "The server to download from (default: ${DEFAULT-VALUE}).")
        String mirror = PublicData.HOST;

        @Override
        public void run() {
            PublicData.Entry entry = PublicData.entry(name);
            Importer.Account account = PublicData.get(
                    entry,
                    from != null ? PublicData.folder(from) : PublicData.server(mirror),
                    ProgressBar.onTerminal(spec.commandLine().getErr()));
            spec.commandLine()
                    .getOut()
                    .print(Summary.of(new Document("Kept " + Text.count(account.trialsKept(), "trial") + " in "
                                    + PublicData.file(name))
                            .finding("Cite: " + entry.citation())
                            .finding("Licence: " + entry.licence() + ".")
                            .finding("Commands now take the name " + name + ".")));
        }
    }
}
