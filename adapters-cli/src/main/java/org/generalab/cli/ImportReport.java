package org.generalab.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import org.generalab.data.recipe.Draft;
import org.generalab.data.recipe.Importer;
import org.generalab.experiment.Text;
import org.generalab.report.page.Document;

/** What {@code import} tells the user. */
final class ImportReport {
    private ImportReport() {}

    static Document of(Importer.Account account, String file) {
        Document document = new Document("Wrote " + Text.count(account.trialsKept(), "trial") + " to " + file);
        document.finding(Text.count(account.rowsRead(), "row") + " read = "
                + Text.fixed((double) account.trialsKept(), 0) + " kept"
                + account.dropped().entrySet().stream()
                        .map(reason -> " + " + Text.fixed(reason.getValue().doubleValue(), 0) + " dropped ("
                                + reason.getKey() + ")")
                        .collect(joining())
                + ". Of those kept, " + Text.fixed((double) account.unanswered(), 0) + " have no answer.");
        if (!account.skippedFiles().isEmpty()) {
            document.warning("Not read: "
                    + Text.some(account.skippedFiles().entrySet().stream()
                            .map(skipped -> skipped.getKey() + " (" + skipped.getValue() + ")")
                            .toList())
                    + ".");
        }
        account.warnings().forEach(document::warning);
        Document.Columns<Importer.Person> table = document.table("Rows by participant.", account.participants())
                .words("Participant", person -> person.id().isEmpty() ? "(none)" : person.id())
                .numbers("Read", person -> String.valueOf(person.rowsRead()))
                .numbers("Kept", person -> String.valueOf(person.trialsKept()));
        account.dropped()
                .keySet()
                .forEach(reason -> table.numbers(
                        reason, person -> String.valueOf(person.dropped().getOrDefault(reason, 0L))));
        table.addAsKey();
        return document;
    }

    static Document of(Draft draft, String file) {
        Document document = new Document(
                (draft.tool() == null ? "The tool was not recognized. " : "This looks like " + draft.tool() + ". ")
                        + "No trials were written yet; a draft recipe is in " + file);
        draft.questions().forEach(question -> document.finding("? " + question));
        document.finding("Answer these in the recipe, and run the same command with --recipe " + file);
        if (draft.obstacle() != null) {
            document.warning("There is no preview yet: " + draft.obstacle());
        }
        Document.Columns<List<String>> table = document.table(
                "The first trials as the draft reads them, with keys as they were pressed.", draft.preview());
        IntStream.range(0, Draft.PREVIEW_COLUMNS.size())
                .forEach(c -> table.words(Draft.PREVIEW_COLUMNS.get(c), trial -> trial.get(c)));
        table.addAsKey();
        return document;
    }
}
