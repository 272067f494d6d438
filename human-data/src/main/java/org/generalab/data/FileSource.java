package org.generalab.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.CharSource;
import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import org.generalab.experiment.BadInput;
import org.generalab.study.DataSource;
import org.generalab.study.Input;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.ReaderFactory;

/** Trials, design, group-means and profiles files. */
public final class FileSource implements DataSource {
    public static final long MOST_BYTES = 4L << 30;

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
        if (file.length() > MOST_BYTES) {
            throw new BadInput(reference + " is larger than the limit of 4 GB. Split it by condition.");
        }
        return Formats.read(reference, MoreFiles.asByteSource(file.toPath()), text(file, encoding), null);
    }

    private static CharSource text(File file, @Nullable String encoding) {
        if (encoding != null) {
            try {
                return MoreFiles.asCharSource(file.toPath(), Charset.forName(encoding));
            } catch (IllegalArgumentException e) {
                throw new BadInput(
                        "--encoding " + encoding + " is not a known character set. Try UTF-8, UTF-16 or windows-1252.",
                        e);
            }
        }
        return new CharSource() {
            @Override
            public Reader openStream() throws IOException {
                return ReaderFactory.createBufferedReader(file, UTF_8);
            }
        };
    }
}
