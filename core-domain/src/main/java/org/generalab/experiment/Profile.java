package org.generalab.experiment;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One learner's answer to each of a list of patterns. A cell is a category's index, {@link #TIED} or {@link #MISSING}.
 *
 * <p>As text it is the labels end to end ({@code AABB}), or joined by {@code |} when some label is longer than one
 * character. A tied cell is {@code ?} and a missing one {@code _}.
 */
public final class Profile implements Comparable<Profile> {
    public static final int TIED = -1;
    public static final int MISSING = -2;
    public static final int MOST_CATEGORIES = 100;

    private final List<String> categories;
    private final byte[] cells;

    public Profile(List<String> categories, int size, IntUnaryOperator cell) {
        this.categories = categories;
        this.cells = new byte[size];
        for (int i = 0; i < size; i++) {
            cells[i] = (byte) cell.applyAsInt(i);
        }
    }

    /** Reads a profile from its text. */
    public static Profile parse(String text, List<String> categories) {
        List<String> symbols = symbols(text);
        return new Profile(categories, symbols.size(), i -> switch (symbols.get(i)) {
            case "?" -> TIED;
            case "_" -> MISSING;
            default ->
                IntStream.range(0, categories.size())
                        .filter(k -> categories.get(k).equalsIgnoreCase(symbols.get(i)))
                        .findFirst()
                        .orElseThrow(() -> new BadInput("'" + symbols.get(i) + "' in the profile " + text
                                + " is none of the categories " + Text.some(categories) + "."));
        });
    }

    /** The cells of a profile's text: split at {@code |} if it has one, and otherwise one a character, less spaces. */
    public static List<String> symbols(String text) {
        return text.contains("|")
                ? Arrays.stream(text.split("\\|", -1)).map(String::strip).toList()
                : text.codePoints()
                        .filter(c -> !Character.isWhitespace(c))
                        .mapToObj(Character::toString)
                        .toList();
    }

    /** The category with the largest of some amounts, or {@link #TIED} if two share it. */
    public static int strongest(int categories, IntToDoubleFunction amount) {
        int best = 0;
        double most = amount.applyAsDouble(0);
        for (int k = 1; k < categories; k++) {
            double value = amount.applyAsDouble(k);
            if (value >= most) {
                best = value > most ? k : TIED;
                most = value;
            }
        }
        return best;
    }

    public List<String> categories() {
        return categories;
    }

    public int size() {
        return cells.length;
    }

    public int cell(int index) {
        return cells[index];
    }

    /** A cell's category label, "tied" or "missing". */
    public String label(int index) {
        return cells[index] == TIED ? "tied" : cells[index] == MISSING ? "missing" : categories.get(cells[index]);
    }

    /** Its decided cells as items, given the patterns that the cells stand for. */
    public List<Design.Item> decided(List<Stimulus> patterns) {
        return IntStream.range(0, size())
                .filter(i -> cells[i] >= 0)
                .mapToObj(i -> new Design.Item(patterns.get(i), cells[i]))
                .toList();
    }

    /** The number of cells that are tied or missing. */
    public int undecided() {
        int count = 0;
        for (byte cell : cells) {
            count += cell < 0 ? 1 : 0;
        }
        return count;
    }

    /** Orders by the character codes of the text, which is how other tools would sort it. */
    @Override
    public int compareTo(Profile other) {
        int at = Arrays.mismatch(cells, other.cells);
        if (at < 0 || at == Math.min(size(), other.size())) {
            return Integer.compare(size(), other.size());
        }
        int order = symbol(at).compareTo(other.symbol(at));
        return order != 0 ? order : Byte.compare(cells[at], other.cells[at]);
    }

    private String symbol(int index) {
        return cells[index] == TIED ? "?" : cells[index] == MISSING ? "_" : categories.get(cells[index]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Profile that && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }

    @Override
    public String toString() {
        boolean brief = categories.stream().allMatch(label -> label.codePointCount(0, label.length()) == 1);
        return IntStream.range(0, size()).mapToObj(this::symbol).collect(joining(brief ? "" : "|"));
    }
}
