package org.generalab.data.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.CharSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.generalab.experiment.BadInput;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.ReaderFactory;

/** Opens delimited text, JSON and workbooks, telling them apart by their content. */
public final class Sheets {
    public static final long MOST_BYTES = 4L << 30;

    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|', ' ');
    private static final Pattern JSON_START = Pattern.compile("\\s*(\\[\\s*[\\[{\\]]|\\{\\s*\").*", Pattern.DOTALL);

    /**
     * What a file cannot say of itself.
     *
     * @param encoding null to detect it
     * @param backslashQuotes whether a quote within a cell is written \" rather than ""
     * @param records in JSON, the key of a list of trials within each object
     */
    public record Dialect(
            @Nullable String encoding,
            boolean backslashQuotes,
            @Nullable String records) {}

    private Sheets() {}

    /** A file's tables; {@code name} is what messages call it. */
    public static List<Sheet> of(Path file, String name, Dialect dialect) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new BadInput(name + " is larger than the limit of 4 GB. Split it.");
            }
            if (Archives.isZip(file)) {
                return Workbooks.sheets(file, name);
            }
            CharSource text = text(file, dialect.encoding());
            String start;
            try (Reader reader = text.openStream()) {
                char[] first = new char[512];
                start = new String(first, 0, Math.max(0, reader.read(first)));
            }
            if (start.contains("*** Header Start ***") || name.matches("(?i).*\\.(edat|emrg)\\d?")) {
                throw new BadInput(
                        name
                                + " is one of E-Prime's own files. Merge the .edat files in E-Merge, and in E-DataAid export them as tab-separated text.");
            }
            if (start.indexOf(0) >= 0) {
                throw new BadInput(
                        name
                                + " is not text, JSON or xlsx. Save it as CSV or xlsx; if it is UTF-16 with no byte-order mark, add --encoding UTF-16LE.");
            }
            return List.of(
                    JSON_START.matcher(start).matches()
                            ? new Sheet("", List.of(new JsonRows(name, text, dialect.records())))
                            : delimited(name, text, dialect.backslashQuotes()));
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    public static Sheet delimited(String name, CharSource text, boolean backslashQuotes) {
        return new Sheet(
                "",
                SEPARATORS.stream()
                        .<Sheet.Reading>map(
                                separator -> new Delimited(name, text, separator, backslashQuotes ? '\\' : '"'))
                        .toList());
    }

    private record Delimited(String name, CharSource text, char separator, char quoteEscape) implements Sheet.Reading {
        @Override
        public <T> T read(Function<Iterator<Row>, T> reader) {
            try (Reader in = text.openStream()) {
                return reader.apply(new DelimitedRows(name, in, separator, quoteEscape));
            } catch (IOException e) {
                throw unreadable(name, e);
            }
        }
    }

    public static BadInput unreadable(String name, Exception cause) {
        return new BadInput(name + " cannot be read: " + cause.getMessage(), cause);
    }

    /** A file's text, in the encoding given or else the one detected. */
    public static CharSource text(Path file, @Nullable String encoding) {
        if (encoding != null) {
            try {
                return MoreFiles.asCharSource(file, Charset.forName(encoding));
            } catch (IllegalArgumentException e) {
                throw new BadInput(
                        "--encoding " + encoding + " is not a known character set. Try UTF-8, UTF-16 or windows-1252.",
                        e);
            }
        }
        return new CharSource() {
            @Override
            public Reader openStream() throws IOException {
                return ReaderFactory.createBufferedReader(file.toFile(), UTF_8);
            }
        };
    }
}
