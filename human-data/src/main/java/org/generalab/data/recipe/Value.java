package org.generalab.data.recipe;

import java.util.Locale;

/** Something that a recipe works out from a row. Empty means nothing. */
@FunctionalInterface
interface Value {
    String of(Line line);

    /** The form in which values are compared: letter case does not matter, and 1.0 is 1. */
    static String key(String text) {
        int point = text.indexOf('.');
        return point > 0 && text.endsWith("0") && text.matches("-?\\d+\\.0+")
                ? text.substring(0, point)
                : text.toLowerCase(Locale.ROOT);
    }
}
