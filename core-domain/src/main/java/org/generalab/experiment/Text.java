package org.generalab.experiment;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Numbers and names as text, the same in every locale and on every JDK. */
public final class Text {
    /** Orders names as people do: P2 before P10. Names that differ at all never compare equal. */
    public static final Comparator<String> NATURAL = Text::compareNaturally;

    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    private Text() {}

    /** The shortest plain decimal that reads back as this number. */
    public static String plain(double value) {
        if (value == (long) value) {
            return Long.toString((long) value);
        }
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits));
            if (rounded.doubleValue() == value) {
                return rounded.toPlainString();
            }
        }
    }

    /** A fixed number of decimals, with commas between thousands. */
    public static String fixed(double value, int decimals) {
        return String.format(
                Locale.ROOT, "%,." + decimals + "f", new BigDecimal(value).setScale(decimals, RoundingMode.HALF_UP));
    }

    /** A count and its noun: "1 pattern", "2,000 patterns". */
    public static String count(long count, String noun) {
        return fixed((double) count, 0) + " " + noun + (count == 1 ? "" : "s");
    }

    /** The first few items, with how many more there are. */
    public static String some(Collection<?> items) {
        int shown = 12;
        String first = items.stream().limit(shown).map(String::valueOf).collect(joining(", "));
        return items.size() > shown ? first + " and " + (items.size() - shown) + " more" : first;
    }

    /** Text for a spreadsheet's cell: with an apostrophe first, if it would otherwise be run as a formula. */
    public static String asCell(String text) {
        return isFormula(text, 0) && number(text).isEmpty() ? "'" + text : text;
    }

    /** A cell's text, without such an apostrophe. */
    public static String fromCell(String cell) {
        return cell.startsWith("'") && isFormula(cell, 1) ? cell.substring(1) : cell;
    }

    private static boolean isFormula(String text, int start) {
        return text.length() > start && "=+-@\t\r".indexOf(text.charAt(start)) >= 0;
    }

    /** A finite decimal number; empty for anything else, such as NaN or Java's "1d". */
    public static OptionalDouble number(String text) {
        double value = isDigits(text) || NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    }

    /** Most numbers in a file are, and this is much quicker than the pattern. */
    private static boolean isDigits(String text) {
        return !text.isEmpty() && endOfDigits(text, 0) == text.length();
    }

    private static int compareNaturally(String a, String b) {
        int i = 0;
        int j = 0;
        while (i < a.length() && j < b.length()) {
            int endA = endOfDigits(a, i);
            int endB = endOfDigits(b, j);
            boolean numbers = endA > i && endB > j;
            int order = numbers
                    ? new BigInteger(a.substring(i, endA)).compareTo(new BigInteger(b.substring(j, endB)))
                    : Character.compare(a.charAt(i), b.charAt(j));
            if (order != 0) {
                return order;
            }
            i = numbers ? endA : i + 1;
            j = numbers ? endB : j + 1;
        }
        int order = Boolean.compare(i < a.length(), j < b.length());
        return order != 0 ? order : a.compareTo(b);
    }

    private static int endOfDigits(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }
}
