package org.generalab.data;

import com.google.common.io.MoreFiles;
import java.io.File;
import org.generalab.data.table.Sheets;
import org.generalab.experiment.BadInput;
import org.generalab.study.DataSource;
import org.generalab.study.Input;
import org.jspecify.annotations.Nullable;

/** Trials, design, group-means and profiles files. */
public final class FileSource implements DataSource {
    @Override
    public boolean offers(String reference) {
        return new File(reference).exists();
    }

    @Override
    public boolean isLastResort() {
        return true;
    }

    @Override
    public Input read(String reference, @Nullable String encoding) {
        File file = new File(reference);
        if (!file.isFile()) {
            throw new BadInput(reference + " is not a file. Name the file itself, not a folder or a pipe.");
        }
        return Formats.read(
                reference,
                MoreFiles.asByteSource(file.toPath()),
                Sheets.of(file.toPath(), reference, new Sheets.Dialect(encoding, false, null)),
                null);
    }
}
