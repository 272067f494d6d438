package org.generalab.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.data.table.Row;
import org.generalab.data.table.Table;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/**
 * The stimuli of one condition, from a {@code stimulus} column or from {@code x1} to {@code xn}. What a cell means is
 * known only after the last row, when it is clear whether zeros were lost and whether the features are bits.
 */
final class Patterns {
    static final int MOST_FEATURES = 1024;
    static final Pattern FEATURE_COLUMN = Pattern.compile("x\\d{1,5}");

    /** How spreadsheets and R write a pattern that they took for a number: 11.0, or 1e+05. */
    private static final Pattern AS_NUMBER = Pattern.compile("[01]+[.,]0*|1([.,][01]+)?[eE]\\+?\\d{1,2}");

    /** One distinct spelling, with the first row that has it. */
    static final class Spelling {
        private final Row row;
        private final String bits;
        private final double[] features;
        private int rows;
        private @Nullable Stimulus stimulus;

        private Spelling(Row row, String bits, double[] features) {
            this.row = row;
            this.bits = bits;
            this.features = features;
        }

        /** Known once the patterns are resolved. */
        Stimulus stimulus() {
            return requireNonNull(stimulus);
        }

        private int size() {
            return bits.isEmpty() ? features.length : bits.length();
        }
    }

    private final Table table;
    private final int[] columns;
    private final boolean asBitString;
    private final Map<String, Spelling> spellings = new LinkedHashMap<>();

    Patterns(Table table) {
        this(
                table,
                table.has("x1")
                        ? -1
                        : table.require(
                                "stimulus",
                                "Give each pattern as a bit string in 'stimulus', or as numbers in x1, x2, ..."));
        if (table.has("stimulus") && table.has("x1")) {
            throw table.header().fault("there are both a stimulus column and x1. Keep one way of giving the features.");
        }
    }

    /** Reads bit strings from one column, or with -1 the feature columns. */
    Patterns(Table table, int bitColumn) {
        this.table = table;
        asBitString = bitColumn >= 0;
        int features = (int) table.header().cells().stream()
                .filter(name -> FEATURE_COLUMN.matcher(Table.normal(name)).matches())
                .count();
        columns = asBitString
                ? new int[] {bitColumn}
                : IntStream.rangeClosed(1, features)
                        .map(i -> table.require("x" + i, "Number the features from x1 with no gap."))
                        .toArray();
    }

    Spelling read(Row row) {
        String key = asBitString
                ? row.cell(columns[0])
                : Arrays.stream(columns).mapToObj(row::cell).collect(joining("\n"));
        Spelling spelling = spellings.computeIfAbsent(key, unused -> asBitString ? bitString(row) : features(row));
        if (spelling.size() > MOST_FEATURES) {
            throw row.fault("this pattern has " + spelling.size() + " features; the limit is " + MOST_FEATURES + ".");
        }
        spelling.rows++;
        return spelling;
    }

    private Spelling bitString(Row row) {
        String cell = row.cell(columns[0]);
        String bits = cell.replaceFirst("^'|^=\"(.*)\"$", "$1"); // the ways to keep zeros in a spreadsheet
        if (AS_NUMBER.matcher(bits).matches()) {
            bits = new BigDecimal(bits.replace(',', '.')).stripTrailingZeros().toPlainString();
            if (bits.length() > 6 && cell.toLowerCase(Locale.ROOT).contains("e")) {
                throw row.fault("the stimulus '" + cell
                        + "' was saved as a rounded number, so its last bits may be lost. Save the column as text.");
            }
        }
        if (!Stimulus.isBitString(bits)) {
            throw row.fault("the stimulus must be a string of 0s and 1s, but is "
                    + (cell.isEmpty() ? "empty" : "'" + cell + "'")
                    + ". Graded features go in the columns x1, x2, ...");
        }
        return new Spelling(row, bits, new double[0]);
    }

    /** A condition with fewer features than another leaves the last columns empty. */
    private Spelling features(Row row) {
        int size = columns.length;
        while (size > 1 && Table.isMissing(row.cell(columns[size - 1]))) {
            size--;
        }
        return new Spelling(
                row,
                "",
                Arrays.stream(columns, 0, size)
                        .mapToDouble(column -> table.number(row, column))
                        .toArray());
    }

    /** Gives every spelling its stimulus, and adds to the notes if it had to pad any. */
    void resolve(Collection<String> notes) {
        Collection<Spelling> all = spellings.values();
        int longest = all.stream().mapToInt(Spelling::size).max().orElse(0);
        if (all.stream().anyMatch(spelling -> spelling.size() < longest)) {
            if (!asBitString
                    || all.stream().anyMatch(spelling -> spelling.bits.length() > 1 && spelling.bits.startsWith("0"))) {
                throw unequal();
            }
            notes.add("Leading zeros had been lost, as when a spreadsheet saves 0011 as 11. Patterns were padded to "
                    + longest + " bits.");
        }
        boolean bits = all.stream()
                .flatMapToDouble(spelling -> Arrays.stream(spelling.features))
                .allMatch(x -> x == 0 || x == 1);
        for (Spelling spelling : all) {
            String text = asBitString
                    ? spelling.bits
                    : Arrays.stream(spelling.features).mapToObj(Text::plain).collect(joining());
            spelling.stimulus = bits
                    ? Stimulus.ofBits("0".repeat(longest - text.length()) + text)
                    : Stimulus.graded(spelling.features);
        }
    }

    private BadInput unequal() {
        Map<Integer, Integer> rowsBySize = spellings.values().stream()
                .collect(Collectors.groupingBy(
                        Spelling::size, TreeMap::new, Collectors.summingInt(spelling -> spelling.rows)));
        int usual = Collections.max(rowsBySize.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        Spelling odd = spellings.values().stream()
                .filter(spelling -> spelling.size() != usual)
                .findFirst()
                .orElseThrow();
        return odd.row.fault((asBitString
                        ? "the pattern '" + odd.bits + "' has " + Text.count(odd.size(), "bit")
                        : "this pattern has " + Text.count(odd.size(), "feature"))
                + ", but the others have " + usual + ". Patterns within a condition must have the same length.");
    }
}
