package org.generalab.cli;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.generalab.data.TrialsWriter;
import org.generalab.data.recipe.Draft;
import org.generalab.data.recipe.Importer;
import org.generalab.data.recipe.Recipe;
import org.generalab.experiment.BadInput;
import org.generalab.persistence.Json;
import org.generalab.report.page.Summary;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Turn raw exports into a trials file.",
            "Without --recipe, it writes a draft recipe beside FILE, previews it, and lists what only you can tell."
        },
        footer = {
            "",
            "Example:",
            "  generalab import data/ --out trials.csv",
            "  generalab import data/ --recipe trials.recipe.yaml --out trials.csv"
        })
final class ImportCommand implements Runnable {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(paramLabel = "PATH", description = "A file, folder or zip of delimited text, JSON, JSON Lines or xlsx.")
    Path path = Path.of("");

    @Option(names = "--recipe", paramLabel = "FILE", description = "A YAML file that says what the columns mean.")
    @Nullable
    Path recipe;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The trials file to write.")
    Path out = Path.of("");

    @Option(names = "--overwrite", description = "Replace FILE if it exists.")
    boolean overwrite;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The files' character set, if it is misread.")
    @Nullable
    String encoding;

    @Option(names = "--json", description = "Print the account of the rows as JSON.")
    boolean json;

    @Override
    public void run() {
        PrintWriter stdout = spec.commandLine().getOut();
        Stream.concat(Stream.of(path), Stream.ofNullable(recipe))
                .forEach(input -> TrialsWriter.refuseInput(out, input.toFile()));
        if (recipe == null) {
            Draft draft = Draft.of(path, encoding);
            Path file = save(draft);
            stdout.print(json ? Json.text(draft) : Summary.of(ImportReport.of(draft, file.toString())));
            return;
        }
        TrialsWriter.check(out, overwrite);
        Importer.Imported imported =
                Importer.run(path, Recipe.read(recipe), encoding, file -> TrialsWriter.isSame(out, file.toFile()));
        TrialsWriter.write(imported.data(), out, overwrite);
        stdout.print(
                json ? Json.text(imported.account()) : Summary.of(ImportReport.of(imported.account(), out.toString())));
    }

    /** A recipe that may have been edited is never replaced. */
    private Path save(Draft draft) {
        Path file = out.resolveSibling(String.valueOf(out.getFileName()).replaceFirst("\\.\\w+$", "") + ".recipe.yaml");
        try {
            MoreFiles.createParentDirectories(file);
            return Files.writeString(file, draft.recipe(), StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            throw new BadInput(file + " already exists. Use it with --recipe, or delete it to get a new draft.", e);
        } catch (IOException e) {
            throw new BadInput(file + " cannot be written: " + e.getMessage(), e);
        }
    }
}
