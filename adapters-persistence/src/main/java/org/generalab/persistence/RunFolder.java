package org.generalab.persistence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.generalab.study.Input;
import org.generalab.study.Journal;
import org.generalab.study.Result;
import org.generalab.study.run.Manifest;
import org.generalab.study.run.Repetition;
import org.generalab.study.run.RunStore;
import org.jspecify.annotations.Nullable;

/**
 * One run's folder. Its {@code run.json} says that it is unfinished from the start, and results appear only once all are
 * on the disk.
 */
final class RunFolder implements RunStore.Run {
    private static final String RESULT = "result.json";

    /** The manifest of a run that is to replace the folder's own, until it has something to put there. */
    private static final String PENDING = Folder.SCRATCH + "pending.json";

    private final String place;
    private final Folder folder;
    private final Checkpoints checkpoints;

    /** The outermost folder that was made for it, if any. */
    private @Nullable Path made;

    private String directory = "";

    /** As on the disk. */
    private @Nullable RunFile stored;

    private @Nullable Manifest manifest;

    /** Whether the folder still holds an earlier run, which this one is to replace. */
    private boolean replacing;

    /** The manifest that goes again if this run ends with nothing that a rerun could finish. */
    private @Nullable String provisional;

    private RunFolder(String place, Path folder) {
        this.place = place;
        this.folder = new Folder(folder);
        checkpoints = new Checkpoints(folder, place);
    }

    static RunFolder begin(String place, Path folder, boolean overwrite, Manifest manifest) throws IOException {
        Path missing = null;
        Path existing = folder;
        for (; !Files.exists(existing); existing = requireNonNull(existing.getParent())) {
            missing = existing;
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new BadInput(
                    "--out " + place + ": " + existing + " is not a folder that can be written to. Name a new folder.");
        }
        Files.createDirectories(folder);
        return new RunFolder(place, folder).start(missing, overwrite, manifest);
    }

    /** In a folder that has just been made. */
    static RunFolder fresh(String place, Path folder, Manifest manifest) throws IOException {
        return new RunFolder(place, folder).start(folder, false, manifest);
    }

    private RunFolder start(@Nullable Path outermost, boolean overwrite, Manifest planned) throws IOException {
        made = outermost;
        manifest = planned;
        try {
            lock();
            stored = RunFile.in(folder.path, RunFile.NAME).orElse(null);
            if (!overwrite && !folder.contents().isEmpty()) {
                throw new BadInput(
                        "--out " + place
                                + (stored != null && !stored.finished()
                                        ? " holds an unfinished run. Finish it with 'generalab rerun " + place
                                                + "', or add --overwrite to start again."
                                        : " already exists. Name another folder, or add --overwrite to replace the run in it."));
            }
            refuseOthersFiles();
            Path here = Path.of("").toRealPath();
            Path real = folder.path.toRealPath();
            directory = Objects.equals(here.getRoot(), real.getRoot())
                    ? Folder.slashed(real.relativize(here))
                    : Folder.slashed(here);
            replacing = stored != null;
            provisional = replacing ? PENDING : RunFile.NAME;
            announce();
            return this;
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    static RunFolder open(String place, Path folder) throws IOException {
        RunFolder run = new RunFolder(place, folder);
        try {
            if (!run.read().finished() || Files.exists(folder.resolve(PENDING))) {
                run.lock();
            }
            run.stored = run.read(); // it may have been finished meanwhile
            Optional<RunFile> pending = run.folder.locked() ? RunFile.in(folder, PENDING) : Optional.empty();
            run.replacing = pending.isPresent();
            run.manifest = pending.orElse(run.stored).manifest();
            run.directory = pending.orElse(run.stored).directory();
            return run;
        } catch (IOException | RuntimeException e) {
            run.close();
            throw e;
        }
    }

    private RunFile read() {
        return RunFile.in(folder.path, RunFile.NAME)
                .orElseThrow(() -> new BadInput(place + " is not a run folder: it has no " + RunFile.NAME
                        + " of Generalab's. A run that was stopped before it wrote one must be started again."));
    }

    private void lock() throws IOException {
        if (!folder.tryLock()) {
            throw new BadInput("Another run is writing to " + place + ". Wait for it to end, or name another folder.");
        }
    }

    private void refuseOthersFiles() throws IOException {
        Set<String> own = stored == null
                ? Set.of()
                : Stream.of(stored.files(), Checkpoints.FILES, List.of(RunFile.NAME))
                        .flatMap(List::stream)
                        .collect(Collectors.toSet());
        List<String> others =
                folder.contents().stream().filter(file -> !own.contains(file)).toList();
        if (!others.isEmpty()) {
            throw new BadInput("--out " + place + " holds files that no run wrote (" + Text.some(others)
                    + "), so it will not be replaced. Move them, or name another folder.");
        }
    }

    private RunFile stored() {
        return requireNonNull(stored);
    }

    @Override
    public String place() {
        return place;
    }

    @Override
    public Manifest manifest() {
        return requireNonNull(manifest);
    }

    @Override
    public boolean finished() {
        return stored().finished() && !replacing;
    }

    @Override
    public String locate(String reference) {
        File file = new File(reference).isAbsolute()
                ? new File(reference)
                : new File(folder.path.resolve(directory).normalize().toFile(), reference);
        return file.exists() && !file.getAbsoluteFile().equals(new File(reference).getAbsoluteFile())
                ? file.getPath()
                : reference;
    }

    @Override
    public void hasRead(Manifest current) {
        List<String> changes = manifest().changedInputs(current);
        if (!changes.isEmpty()) {
            throw new BadInput(place + " cannot be finished. " + String.join(" ", changes)
                    + " Restore that, or run the command again with --overwrite.");
        }
        boolean otherVersion = !manifest().productVersion().equals(current.productVersion());
        writing(() -> {
            for (Input.Origin input : current.inputs()) {
                File file = new File(locate(input.reference()));
                if (file.exists() && file.toPath().toRealPath().startsWith(folder.path.toRealPath())) {
                    throw new BadInput(input.reference() + " is an input, and replacing " + place
                            + " would delete it. Name another folder.");
                }
            }
            if (otherVersion || current.inputs().size() > manifest().inputs().size()) {
                replacing |= otherVersion; // its units may not be ours
                manifest = current;
                announce();
            }
        });
    }

    @Override
    public Journal journal() {
        return new Journal() {
            @Override
            public <T> Map<Integer, T> recall(String stage, Class<T> type) {
                return replacing ? Map.of() : checkpoints.recall(stage, type);
            }

            @Override
            public void keep(String stage, int unit, Record result) {
                if (checkpoints.hold(stage, unit, result)) {
                    provisional = null;
                    if (replacing) {
                        writing(() -> takeOver(List.of()));
                    }
                    checkpoints.flush();
                }
            }
        };
    }

    /** Leaves what a rerun would need, and spoils nothing that is there. */
    private void announce() throws IOException {
        if (replacing) {
            folder.draft(PENDING, Json.text(RunFile.of(manifest(), false, directory, List.of())));
            folder.publish(PENDING);
        } else {
            record(false, stored == null ? List.of() : stored.files());
        }
    }

    /** Marks the folder as this run's and unfinished, and removes any results that are in it. */
    private void takeOver(Collection<String> coming) throws IOException {
        Set<String> old = new HashSet<>(stored().files());
        if (replacing) {
            checkpoints.discard(); // first, so that they are never taken for this run's
        }
        record(false, Stream.concat(old.stream(), coming.stream()).toList());
        folder.delete(PENDING);
        replacing = false;
        for (String file : folder.contents().stream()
                .filter(old::contains)
                .sorted(Comparator.comparing(file -> !file.equals(RESULT)))
                .toList()) {
            folder.delete(file);
        }
    }

    private void record(boolean finished, Collection<String> files) throws IOException {
        RunFile next = RunFile.of(manifest(), finished, directory, files);
        folder.draft(RunFile.NAME, Json.text(next));
        folder.publish(RunFile.NAME);
        stored = next;
    }

    /** The result comes last. */
    private static Map<String, String> files(Result result, Map<String, String> documents) {
        Map<String, String> files = new LinkedHashMap<>();
        TidyTables.of(result).forEach((name, text) -> files.put("tables/" + name, text));
        result.attachments().forEach((name, value) -> files.put(name, Json.text(value)));
        result.proposedDesign().ifPresent(design -> files.put("design.csv", TidyTables.design(design)));
        files.putAll(documents);
        files.put(RESULT, Json.text(result));
        return files;
    }

    @Override
    public void save(Manifest complete, Result result, Map<String, String> documents) {
        manifest = complete;
        provisional = null;
        Map<String, String> files = files(result, documents);
        writing(() -> {
            for (Map.Entry<String, String> file : files.entrySet()) {
                folder.draft(file.getKey(), file.getValue());
            }
            takeOver(files.keySet());
            for (String name : files.keySet()) {
                folder.publish(name);
            }
            checkpoints.discard();
            record(true, files.keySet());
        });
    }

    private interface Step {
        void run() throws IOException;
    }

    private void writing(Step step) {
        try {
            step.run();
        } catch (IOException e) {
            throw unsaved(place, e);
        }
    }

    static BadInput unsaved(String place, Exception cause) {
        return new BadInput(
                "The run could not be saved to " + place + ": " + cause.getMessage()
                        + ". Check the disk's space and permissions; then 'generalab rerun " + place
                        + "' finishes what is there.",
                cause);
    }

    @Override
    public List<Repetition.Difference> differences(Result result, Map<String, String> documents) {
        try {
            Map<String, String> before = new TreeMap<>();
            for (String file : folder.contents().stream()
                    .filter(stored().files()::contains)
                    .toList()) {
                before.put(file, new String(Files.readAllBytes(folder.path.resolve(file)), UTF_8));
            }
            return Differences.between(before, files(result, documents), RESULT);
        } catch (IOException e) {
            throw new BadInput(place + " cannot be read: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {

        if (!folder.locked()) {
            return;
        }
        writing(() -> {
            try {
                checkpoints.close();
                if (provisional != null) {
                    folder.delete(provisional);
                }
            } finally {
                folder.unlock();
            }
        });
        if (made != null) {
            folder.removeEmptyUpTo(made);
        }
    }
}
