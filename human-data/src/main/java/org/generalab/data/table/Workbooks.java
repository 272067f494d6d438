package org.generalab.data.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/** The sheets of an xlsx workbook. A cell is what it stores, not how it is displayed. */
final class Workbooks {
    private Workbooks() {}

    static List<Sheet> sheets(Path file, String name) throws IOException {
        if (!Archives.isWorkbook(file)) {
            throw new BadInput(
                    name
                            + " is an archive, but no xlsx workbook. Save it as xlsx or CSV; 'generalab import' takes a zip of exports, but not one within another.");
        }
        Archives.unpack(file, name, (entry, bytes) -> {}); // for its limits
        return open(
                file,
                name,
                book -> book.getSheets()
                        .map(sheet -> new Sheet(
                                sheet.getName(),
                                List.of(new Worksheet(
                                        file, name + " (sheet " + sheet.getName() + ")", sheet.getIndex()))))
                        .toList());
    }

    private interface Use<T> {
        T apply(ReadableWorkbook book) throws IOException;
    }

    private static <T> T open(Path file, String name, Use<T> use) {
        try (ReadableWorkbook book = new ReadableWorkbook(file.toFile())) {
            return use.apply(book);
        } catch (IOException | org.dhatim.fastexcel.reader.ExcelReaderException | NumberFormatException e) {
            throw Sheets.unreadable(name, e);
        }
    }

    private record Worksheet(Path file, String name, int index) implements Sheet.Reading {
        @Override
        public <T> T read(Function<Iterator<Row>, T> reader) {
            return open(file, name, book -> {
                try (Stream<org.dhatim.fastexcel.reader.Row> rows =
                        book.getSheet(index).orElseThrow().openStream()) {
                    int[] widest = {0}; // a row leaves out its empty last cells
                    return reader.apply(rows.map(row -> {
                                widest[0] = Math.max(widest[0], row.getCellCount());
                                return new Row(
                                        name,
                                        row.getRowNum(),
                                        IntStream.range(0, widest[0])
                                                .mapToObj(c -> c < row.getCellCount()
                                                        ? text(row.getCell(c), row.getRowNum())
                                                        : "")
                                                .toList());
                            })
                            .filter(row -> !row.isBlank())
                            .iterator());
                }
            });
        }

        private String text(@Nullable Cell cell, int line) {
            String text = cell == null
                    ? ""
                    : cell.getType() == CellType.ERROR
                            ? Objects.toString(cell.getRawValue(), "#ERROR")
                            : cell.getText();
            if (text.length() > Row.MOST_CHARACTERS_IN_A_CELL) {
                throw new Row(name, line, List.of())
                        .fault("a cell may hold at most " + Text.count(Row.MOST_CHARACTERS_IN_A_CELL, "character")
                                + ".");
            }
            return cell != null && cell.getType() == CellType.NUMBER && text.contains(".")
                    ? Text.plain(Double.parseDouble(text))
                    : Row.clean(text);
        }
    }
}
