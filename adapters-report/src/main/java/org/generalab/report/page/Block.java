package org.generalab.report.page;

import java.util.List;
import java.util.function.Supplier;

/** One part of a document. All text is plain, and is escaped by whatever renders it. */
public sealed interface Block {
    /** Level 2 is a section, and 3 a part of one. */
    record Heading(int level, String text) implements Block {}

    record Paragraph(String text) implements Block {}

    /** Something that the reader must not miss. */
    record Caution(String text) implements Block {}

    record Bullets(List<String> items) implements Block {}

    record Code(String text) implements Block {}

    /** Lines for the terminal summary alone, where a table would be too wide. */
    record Terminal(List<String> lines) implements Block {}

    /**
     * A table.
     *
     * @param textColumns how many columns from the left hold words; the rest hold numbers
     * @param key whether the terminal summary shows it too
     */
    record Grid(String caption, List<String> header, List<List<String>> rows, int textColumns, boolean key)
            implements Block {}

    /** A figure that is drawn only when a page is made, and then also saved under its name. */
    record Figure(String name, String caption, Supplier<String> svg) implements Block {}

    /** Blocks that stay folded until the reader opens them. */
    record Folded(String summary, List<Block> blocks) implements Block {}
}
