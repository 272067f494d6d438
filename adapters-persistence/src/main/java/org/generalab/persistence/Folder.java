package org.generalab.persistence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder that one process at a time may write to, and in which a file appears whole or not at all. */
final class Folder {
    /** How the names of files that are no part of a result begin. */
    static final String SCRATCH = ".generalab-";

    /** Holds what is not yet in its place. */
    private static final String DRAFT = SCRATCH + "draft";

    private static final String LOCK = SCRATCH + "lock";

    final Path path;
    private @Nullable FileChannel lock;

    Folder(Path path) {
        this.path = path;
    }

    /** Takes the lock, unless somebody has it. The system frees it however the process ends. */
    boolean tryLock() throws IOException {
        FileChannel channel = FileChannel.open(
                path.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        try {
            lock = channel.tryLock() != null && Files.exists(path.resolve(LOCK)) ? channel : null;
        } catch (OverlappingFileLockException heldWithinThisProgram) {
            lock = null;
        }
        if (lock == null) {
            channel.close();
        } else {
            clearDrafts();
        }
        return lock != null;
    }

    boolean locked() {
        return lock != null;
    }

    /** Drops the drafts and the lock. */
    void unlock() throws IOException {
        try (FileChannel held = lock) {
            lock = null;
            clearDrafts();
            Files.deleteIfExists(path.resolve(LOCK));
        }
    }

    static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    /** Every file, less those that hold nothing lasting. */
    List<String> contents() throws IOException {
        try (Stream<Path> all = Files.walk(path, 2)) {
            return all.filter(file -> !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)
                            || path.relativize(file).getNameCount() == 2)
                    .map(file -> slashed(path.relativize(file)))
                    .filter(name -> !name.endsWith(".DS_Store") && !name.startsWith(SCRATCH))
                    .sorted()
                    .toList();
        }
    }

    void draft(String name, String text) throws IOException {
        Path file = path.resolve(DRAFT).resolve(name);
        MoreFiles.createParentDirectories(file);
        Files.deleteIfExists(file);
        Files.write(
                file,
                text.getBytes(UTF_8),
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.DSYNC); // or a power cut could publish it empty
    }

    /** Puts a draft in its place. */
    void publish(String name) throws IOException {
        MoreFiles.createParentDirectories(path.resolve(name));
        Files.move(path.resolve(DRAFT).resolve(name), path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    private void clearDrafts() throws IOException {
        if (Files.exists(path.resolve(DRAFT), LinkOption.NOFOLLOW_LINKS)) {
            MoreFiles.deleteRecursively(path.resolve(DRAFT), RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    /** Deletes a file, and its subfolder if that leaves it empty. */
    void delete(String name) throws IOException {
        Files.deleteIfExists(path.resolve(name));
        if (name.contains("/")) {
            removeIfEmpty(requireNonNull(path.resolve(name).getParent()));
        }
    }

    /** Removes the folder and those around it, out to one, for as long as they are empty. */
    void removeEmptyUpTo(Path outermost) {
        Path empty = path;
        while (empty.startsWith(outermost) && removeIfEmpty(empty)) {
            empty = requireNonNull(empty.getParent());
        }
    }

    private static boolean removeIfEmpty(Path directory) {
        return directory.toFile().isDirectory() && directory.toFile().delete();
    }
}
