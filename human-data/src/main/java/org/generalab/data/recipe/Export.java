package org.generalab.data.recipe;

import static java.util.stream.Collectors.joining;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.generalab.data.table.Archives;
import org.generalab.data.table.Sheets;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/** The files of an export: one file, a folder, or a zip. */
final class Export implements AutoCloseable {
    private static final Pattern DATA = Pattern.compile("(?i).*\\.(csv|tsv|txt|dat|json|jsonl|ndjson|xlsx)");
    private static final Pattern UNREADABLE = Pattern.compile("(?i).*\\.(edat\\d?|emrg\\d?|xls|ods|zip|jrzip)");
    private static final Pattern HIDDEN = Pattern.compile("(^|.*/)(\\.[^./]|~\\$|__MACOSX/).*");
    private static final int MOST_DEPTH = 20;

    /** By path within the export, in natural order. */
    private final SortedMap<String, Path> files = new TreeMap<>(Text.NATURAL);

    private final Path root;
    private boolean single;
    private @Nullable Path unpacked;

    Export(Path root) {
        this.root = root;
        try {
            if (Files.isDirectory(root)) {
                try (Stream<Path> all = Files.walk(root, MOST_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
                    all.filter(Files::isRegularFile)
                            .forEach(file ->
                                    files.put(root.relativize(file).toString().replace(File.separatorChar, '/'), file));
                }
            } else if (!Files.isRegularFile(root)) {
                throw new BadInput("There is no file or folder " + root + ".");
            } else if (Archives.isZip(root) && !Archives.isWorkbook(root)) {
                unpack();
            } else {
                single = true;
                files.put(String.valueOf(root.getFileName()), root);
            }
        } catch (IOException | UncheckedIOException e) {
            close();
            throw Sheets.unreadable(root.toString(), e);
        } catch (BadInput e) {
            close();
            throw e;
        }
        files.keySet().removeIf(path -> !single && HIDDEN.matcher(path).matches());
    }

    /** Entries are saved under numbers, never under their own names, so none can reach outside the folder. */
    private void unpack() throws IOException {
        Path folder = Files.createTempDirectory("generalab");
        unpacked = folder;
        Archives.unpack(root, root.toString(), (entry, bytes) -> {
            Path file = folder.resolve(String.valueOf(files.size()));
            if (files.put(entry.replace('\\', '/'), file) != null) {
                throw new BadInput(root + " holds " + entry + " twice.");
            }
            Files.copy(bytes, file);
        });
    }

    /** The files that may hold data: those that match some wildcards, in their order, or else all of a known kind. */
    Map<String, Path> select(List<String> wildcards) {
        Map<String, Path> selected = new LinkedHashMap<>();
        List<Pattern> patterns = single
                ? List.of(Pattern.compile(".*"))
                : wildcards.isEmpty()
                        ? List.of(DATA)
                        : wildcards.stream().map(Export::wildcard).toList();
        patterns.forEach(pattern -> files.forEach((path, file) -> {
            if (pattern.matcher(path).matches()) {
                selected.putIfAbsent(path, file);
            }
        }));
        if (selected.isEmpty()) {
            files.forEach((path, file) -> {
                if (UNREADABLE.matcher(path).matches()) {
                    Sheets.of(file, path, new Sheets.Dialect(null, false, null)); // which says what to do with it
                }
            });
            throw new BadInput(root + " holds no "
                    + (wildcards.isEmpty() ? "CSV, text, JSON or xlsx file" : "file like " + Text.some(wildcards))
                    + ".");
        }
        return selected;
    }

    /** Files that look like data but cannot be read, which the user should hear of. */
    List<String> unreadable() {
        return single
                ? List.of()
                : files.keySet().stream()
                        .filter(path -> UNREADABLE.matcher(path).matches())
                        .toList();
    }

    /** * is any run of characters within a name. The wildcard matches the end of a path. */
    private static Pattern wildcard(String text) {
        return Pattern.compile("(?i)(.*/)?"
                + Arrays.stream(text.split("\\*+", -1)).map(Pattern::quote).collect(joining("[^/]*")));
    }

    /** A side table: within the export, beside it, or in another folder. */
    Optional<Path> find(String name, Optional<Path> elsewhere) {
        Pattern pattern = wildcard(name);
        return Stream.concat(
                        files.entrySet().stream()
                                .filter(file -> pattern.matcher(file.getKey()).matches())
                                .map(Map.Entry::getValue),
                        Stream.concat(Stream.ofNullable(root.toAbsolutePath().getParent()), elsewhere.stream())
                                .map(folder -> new File(folder.toFile(), name))
                                .filter(File::isFile)
                                .map(File::toPath))
                .findFirst();
    }

    @Override
    public void close() {
        try {
            if (unpacked != null) {
                MoreFiles.deleteRecursively(unpacked, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
