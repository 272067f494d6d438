package org.generalab.persistence;

import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import org.generalab.experiment.BadInput;
import org.generalab.study.Input;
import org.generalab.study.run.Manifest;
import org.generalab.study.run.RunStore;
import tools.jackson.core.JacksonException;

/** Keeps each run in a folder. */
public final class RunFolders implements RunStore {
    @Override
    public Run begin(String place, boolean overwrite, Manifest manifest) {
        return taking(place, folder -> RunFolder.begin(place, folder, overwrite, manifest));
    }

    @Override
    public Run beginBeside(String stem, Manifest manifest) {
        return taking(stem, unused -> {
            MoreFiles.createParentDirectories(Path.of(stem));
            for (int n = 1; ; n++) {
                String place = n == 1 ? stem : stem + "-" + n;
                if (new File(place).mkdir()) { // of two runs that race for a name, one gets it
                    return RunFolder.fresh(place, Path.of(place).toRealPath(), manifest);
                }
                if (!Files.exists(Path.of(place), LinkOption.NOFOLLOW_LINKS)) {
                    throw new IOException("it is not in a folder that can be written to");
                }
            }
        });
    }

    @Override
    public Run open(String place) {
        File named = new File(place);
        String meant = named.isFile() && named.getName().equals(RunFile.NAME)
                ? Objects.requireNonNullElse(named.getParent(), ".")
                : place;
        return taking(meant, folder -> RunFolder.open(meant, folder));
    }

    private interface Taker {
        Run take(Path folder) throws IOException;
    }

    private static Run taking(String place, Taker taker) {
        try {
            Path path = Path.of(place).toAbsolutePath();
            return taker.take(Files.exists(path) ? path.toRealPath() : path.normalize());
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            throw new BadInput(
                    place + " cannot be used as a run folder: " + e.getMessage()
                            + ". Check the disk's space and permissions, or name another with --out.",
                    e);
        }
    }

    @Override
    public <T> Saved<T> load(String place, String file, Class<T> type) {
        File source = new File(place).isDirectory() ? new File(place, file) : new File(place);
        try {
            if (new File(place).isDirectory()
                    && RunFile.in(Path.of(place), RunFile.NAME)
                            .filter(run -> !run.finished())
                            .isPresent()) {
                throw new BadInput(place + " is an unfinished run. Finish it with: generalab rerun " + place);
            }
            byte[] bytes = Files.readAllBytes(source.toPath());
            return new Saved<>(Json.RECORDS.readValue(bytes, type), Input.Origin.of(place, bytes));
        } catch (IOException e) {
            throw new BadInput(source + " cannot be read. Name the folder of a run that saved " + file + ".", e);
        } catch (JacksonException e) {
            throw Json.invalid(source.toPath(), file, e);
        }
    }
}
