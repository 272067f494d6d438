package org.generalab.persistence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.generalab.study.Input;
import org.generalab.study.Result;
import org.generalab.study.RunStore;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Keeps each run in a folder, which is written under another name and then renamed, so that it appears whole. */
public final class RunFolders implements RunStore {
    public static final int FORMAT = 1;

    private static final String MANIFEST = "run.json";

    /** {@code files} is everything else that the run wrote, which is all that replacing it may remove. */
    private record Stored(
            int format,
            String product,
            String productVersion,
            List<String> arguments,
            long seed,
            Map<String, String> settings,
            List<Input.Origin> inputs,
            List<String> files) {}

    @Override
    public void check(String place, boolean overwrite) {
        try {
            Path folder = folder(place);
            Path existing = folder;
            while (!Files.exists(existing)) {
                existing = requireNonNull(existing.getParent());
            }
            if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
                throw new BadInput("--out " + place + ": " + existing
                        + " is not a folder that can be written to. Name a new folder.");
            }
            List<String> files = Files.exists(folder) ? filesIn(folder) : List.of();
            if (!files.isEmpty() && !overwrite) {
                throw new BadInput("--out " + place
                        + " already exists. Name another folder, or add --overwrite to replace the run in it.");
            }
            Set<String> written = files.isEmpty() ? Set.of() : writtenByRun(folder);
            List<String> others =
                    files.stream().filter(file -> !written.contains(file)).toList();
            if (!others.isEmpty()) {
                throw new BadInput("--out " + place + " holds files that no run wrote (" + Text.some(others)
                        + "), so it will not be replaced. Move them, or name another folder.");
            }
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            throw new BadInput("--out " + place + " cannot be used: " + e.getMessage(), e);
        }
    }

    private static Path folder(String place) throws IOException {
        Path path = Path.of(place).toAbsolutePath();
        return Files.exists(path) ? path.toRealPath() : path.normalize();
    }

    private static List<String> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder, 2)) {
            return all.filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                            || folder.relativize(path).getNameCount() == 2)
                    .map(path -> folder.relativize(path).toString().replace(File.separatorChar, '/'))
                    .filter(name -> !name.endsWith(".DS_Store"))
                    .sorted()
                    .toList();
        }
    }

    private static Set<String> writtenByRun(Path folder) {
        try {
            JsonNode manifest = Json.RECORDS.readTree(folder.resolve(MANIFEST));
            return manifest.path("product").asString("").equals("Generalab")
                    ? Stream.concat(
                                    Stream.of(MANIFEST),
                                    manifest.path("files").valueStream().map(JsonNode::asString))
                            .collect(Collectors.toSet())
                    : Set.of();
        } catch (JacksonException e) {
            return Set.of();
        }
    }

    @Override
    public String vacant(String stem) {
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> n == 1 ? stem : stem + "-" + n)
                .filter(name -> !new File(name).exists())
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void save(String place, boolean overwrite, Manifest manifest, Result result, Map<String, String> documents) {
        Map<String, String> files = new TreeMap<>(documents);
        files.put("result.json", Json.text(result));
        result.attachments().forEach((name, value) -> files.put(name, Json.text(value)));
        TidyTables.of(result).forEach((name, text) -> files.put("tables/" + name, text));
        files.put(
                MANIFEST,
                Json.text(new Stored(
                        FORMAT,
                        "Generalab",
                        manifest.productVersion(),
                        manifest.arguments(),
                        manifest.seed(),
                        manifest.settings(),
                        manifest.inputs(),
                        List.copyOf(files.keySet()))));
        try {
            Path folder = folder(place);
            Path draft = aside(folder, "unfinished");
            try {
                for (Map.Entry<String, String> file : files.entrySet()) {
                    MoreFiles.createParentDirectories(draft.resolve(file.getKey()));
                    Files.write(draft.resolve(file.getKey()), file.getValue().getBytes(UTF_8));
                }
                check(place, overwrite);
                swap(draft, folder, overwrite);
            } finally {
                delete(draft);
            }
        } catch (IOException e) {
            throw new BadInput(
                    "The run could not be saved to " + place + ": " + e.getMessage()
                            + ". Check the disk's space and permissions.",
                    e);
        }
    }

    @Override
    public <T> Saved<T> load(String place, String file, Class<T> type) {
        File source = new File(place).isDirectory() ? new File(place, file) : new File(place);
        try {
            byte[] bytes = Files.readAllBytes(source.toPath());
            return new Saved<>(Json.RECORDS.readValue(bytes, type), Input.Origin.of(place, bytes));
        } catch (IOException e) {
            throw new BadInput(source + " cannot be read. Name the folder of a run that saved " + file + ".", e);
        } catch (JacksonException e) {
            throw new BadInput(
                    source
                            + (e.getLocation() == null
                                    ? ""
                                    : ", line " + e.getLocation().getLineNr()) + ": this is not a valid " + file + ". "
                            + e.getOriginalMessage(),
                    e);
        }
    }

    /** A rename fails on a folder that holds files, so of two runs that race for one place, one is refused. */
    private static void swap(Path draft, Path folder, boolean overwrite) throws IOException {
        Path old = aside(folder, "replaced");
        if (overwrite && Files.exists(folder)) {
            Files.move(folder, old, StandardCopyOption.ATOMIC_MOVE);
        } else {
            Files.deleteIfExists(folder); // only an empty one can be
        }
        Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
        delete(old);
    }

    private static Path aside(Path folder, String why) {
        return folder.resolveSibling("." + folder.getFileName() + "." + why + "-" + UUID.randomUUID());
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }
}
