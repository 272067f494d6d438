package org.generalab.data.table;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;

/** Zip files, within limits that are checked before anything is unpacked. */
public final class Archives {
    public static final int MOST_ENTRIES = 100_000;
    /** Real data shrink some tens of times. Small archives may do as they like. */
    public static final int MOST_EXPANSION = 200;

    private static final long SMALL = 64L << 20;

    /** Takes one entry's bytes. */
    public interface Receiver {
        void receive(String entry, InputStream bytes) throws IOException;
    }

    private Archives() {}

    public static boolean isZip(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(4), new byte[] {'P', 'K', 3, 4});
        }
    }

    public static boolean isWorkbook(Path zipped) throws IOException {
        try (ZipFile zip = open(zipped)) {
            return zip.getEntry("xl/workbook.xml") != null;
        }
    }

    private static ZipFile open(Path file) throws IOException {
        return new ZipFile(file.toFile(), Charset.forName("IBM437")); // for names that are not marked as UTF-8
    }

    /** Hands over each file in an archive. An entry that is longer than it claims is refused. */
    public static void unpack(Path file, String name, Receiver receiver) throws IOException {
        try (ZipFile zip = open(file)) {
            double total = zip.stream()
                    .mapToDouble(entry -> (double) Math.max(0, entry.getSize()))
                    .sum();
            if (zip.size() > MOST_ENTRIES
                    || total > Sheets.MOST_BYTES
                    || total > Math.max(SMALL, MOST_EXPANSION * Files.size(file))) {
                throw new BadInput(name + " would unpack to " + Text.count(zip.size(), "file") + " of "
                        + Text.fixed(total / (1 << 20), 0) + " MB. The limits are " + Text.count(MOST_ENTRIES, "file")
                        + ", 4 GB, and " + MOST_EXPANSION
                        + " times the archive's size. If you trust it, unpack it yourself, or save it as CSV.");
            }
            for (ZipEntry entry : zip.stream().filter(one -> !one.isDirectory()).toList()) {
                try (InputStream in = zip.getInputStream(entry)) {
                    InputStream claimed = ByteStreams.limit(in, entry.getSize());
                    receiver.receive(entry.getName(), claimed);
                    ByteStreams.exhaust(claimed);
                    if (in.read() >= 0) {
                        throw new BadInput(name + " is damaged: " + entry.getName() + " is longer than it claims.");
                    }
                }
            }
        }
    }
}
