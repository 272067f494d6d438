package org.generalab.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.generalab.experiment.Text;

/** A report: its finding in plain words, then the evidence. */
public final class Document {
    /** Longer tables are cut short, since the run folder has them whole. */
    private static final int MOST_ROWS = 500;

    private final String title;
    private final List<Block> opening = new ArrayList<>();
    private final List<Block> body = new ArrayList<>();

    public Document(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public List<Block> opening() {
        return opening;
    }

    public List<Block> body() {
        return body;
    }

    public Document finding(String text) {
        opening.add(new Block.Paragraph(text));
        return this;
    }

    /** A caution that stands with the finding. */
    public Document warning(String text) {
        opening.add(new Block.Caution(text));
        return this;
    }

    public Document add(Block block) {
        body.add(block);
        return this;
    }

    public Document section(String heading) {
        return add(new Block.Heading(2, heading));
    }

    public Document part(String heading) {
        return add(new Block.Heading(3, heading));
    }

    public Document text(String text) {
        return add(new Block.Paragraph(text));
    }

    public Document figure(String name, String caption, Supplier<String> svg) {
        return add(new Block.Figure(name, caption, svg));
    }

    /** Adds whatever {@code content} adds, folded. */
    public Document folded(String summary, Consumer<Document> content) {
        Document inner = new Document(summary);
        content.accept(inner);
        return inner.body.isEmpty() ? this : add(new Block.Folded(summary, inner.body));
    }

    /** Starts a table with a row for each item. */
    public <T> Columns<T> table(String caption, List<T> items) {
        return new Columns<>(caption, items);
    }

    /** A table, column by column. Columns of words come first. A column with no values is left out. */
    public final class Columns<T> {
        private final String caption;
        private final List<T> items;
        private final List<String> header = new ArrayList<>();
        private final List<List<String>> rows;
        private int textColumns;

        private Columns(String caption, List<T> all) {
            this.caption = all.size() > MOST_ROWS
                    ? caption + " The first " + MOST_ROWS + " of " + Text.count(all.size(), "row")
                            + "; the run folder's tables have all."
                    : caption;
            this.items = all.subList(0, Math.min(MOST_ROWS, all.size()));
            this.rows = items.stream()
                    .<List<String>>map(unused -> new ArrayList<>())
                    .toList();
        }

        public Columns<T> words(String name, Function<T, String> cell) {
            numbers(name, cell);
            textColumns = header.size();
            return this;
        }

        public Columns<T> numbers(String name, Function<T, String> cell) {
            List<String> cells = items.stream().map(cell).toList();
            if (cells.stream().anyMatch(text -> !text.isEmpty())) {
                header.add(name);
                IntStream.range(0, cells.size()).forEach(r -> rows.get(r).add(cells.get(r)));
            }
            return this;
        }

        public void add() {
            add(false);
        }

        /** Adds it as a table that the terminal summary shows too. */
        public void addAsKey() {
            add(true);
        }

        /** Adds it, to the terminal summary too if it is key. */
        public void add(boolean key) {
            if (!rows.isEmpty()) {
                body.add(new Block.Grid(caption, header, rows, textColumns, key));
            }
        }
    }
}
