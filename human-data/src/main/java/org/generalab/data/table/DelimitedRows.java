package org.generalab.data.table;

import com.google.common.collect.AbstractIterator;
import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/** The rows of delimited text, read as they are asked for. Empty rows are left out. */
final class DelimitedRows extends AbstractIterator<Row> {
    private final String file;
    private final CsvParser parser;
    private long nextLine = 1;

    DelimitedRows(String file, Reader text, char separator, char quoteEscape) {
        this.file = file;
        CsvParserSettings settings = new CsvParserSettings();
        settings.getFormat().setDelimiter(separator);
        settings.getFormat().setQuoteEscape(quoteEscape);
        settings.getFormat().setLineSeparator("\n");
        settings.setCommentProcessingEnabled(false);
        settings.setSkipEmptyLines(false);
        settings.setMaxCharsPerColumn(Row.MOST_CHARACTERS_IN_A_CELL);
        settings.setMaxColumns(Row.MOST_COLUMNS);
        settings.setNullValue("");
        settings.setEmptyValue("");
        settings.setReadInputOnSeparateThread(false);
        settings.setInputBufferSize(1 << 16);
        parser = new CsvParser(settings);
        parser.beginParsing(new LineFeeds(text));
    }

    @Override
    protected @Nullable Row computeNext() {
        try {
            for (String[] cells = parser.parseNext(); cells != null; cells = parser.parseNext()) {
                for (int c = 0; c < cells.length; c++) {
                    cells[c] = Row.clean(cells[c]);
                }
                Row row = new Row(file, nextLine, Arrays.asList(cells));
                nextLine = parser.getContext().currentLine() + 1;
                if (!row.isBlank()) {
                    return row;
                }
            }
            return endOfData();
        } catch (TextParsingException e) {
            throw new BadInput(
                    file + ", line " + nextLine
                            + ": this row cannot be read. Look for an unclosed quote; a cell may hold "
                            + Text.count(Row.MOST_CHARACTERS_IN_A_CELL, "character") + " and a row "
                            + Text.count(Row.MOST_COLUMNS, "cell") + ".",
                    e);
        }
    }

    /** Makes every line end a line feed, since files that were joined or edited mix them, and the parser takes one kind. */
    private static final class LineFeeds extends FilterReader {
        private boolean afterReturn;

        LineFeeds(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int start, int length) throws IOException {
            int count = super.read(buffer, start, length);
            int end = start;
            for (int i = start; i < start + count; i++) {
                char next = buffer[i];
                if (next != '\n' || !afterReturn) {
                    buffer[end++] = next == '\r' ? '\n' : next;
                }
                afterReturn = next == '\r';
            }
            return count <= 0 ? count : end > start ? end - start : read(buffer, start, length);
        }
    }
}
