package org.generalab.report;

import java.util.Objects;
import org.generalab.report.page.Document;
import org.generalab.study.run.Repetition;

/** What {@code rerun} prints. */
public final class RepetitionReport {
    private RepetitionReport() {}

    public static Document of(Repetition repetition, String place) {
        Document document = new Document(
                repetition.resumed()
                        ? place + " had been interrupted, and is now finished."
                        : repetition.identical()
                                ? place + " was repeated, and every file in it is identical."
                                : place + " was repeated, and it differs.");
        repetition.changes().forEach(document::warning);
        document.table("The first differences in each file.", repetition.differences())
                .words("File", Repetition.Difference::file)
                .words("Place", Repetition.Difference::place)
                .words("Stored", difference -> Objects.requireNonNullElse(difference.stored(), "absent"))
                .words("Now", difference -> Objects.requireNonNullElse(difference.now(), "absent"))
                .addAsKey();
        return document;
    }
}
