package org.generalab.data.recipe;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.generalab.data.table.Sheets;
import org.generalab.experiment.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * A first recipe for an export. It guesses columns from their names, and leaves as questions what no file can tell: what
 * the keys mean, whether features were counterbalanced, and what repeated runs are.
 *
 * @param tool its preset, if the tool was recognized
 * @param preview the first trials as the draft decodes them, with keys as they were pressed
 * @param obstacle why there is no preview
 */
public record Draft(
        @Nullable String tool,
        String recipe,
        List<String> questions,
        List<List<String>> preview,
        @Nullable String obstacle) {
    public static final List<String> PREVIEW_COLUMNS =
            List.of("participant", "phase", "stimulus", "response", "feedback", "rt");

    public static Draft of(Path path, @Nullable String encoding) {
        try (Export export = new Export(path)) {
            Sample sample = new Sample(export, new Sheets.Dialect(encoding, false, null));
            Optional<String> tool = sample.tool();
            if (tool.equals(Optional.of("opensesame"))) {
                sample = new Sample(export, new Sheets.Dialect(encoding, true, null));
            }
            if (sample.lines.isEmpty()) {
                throw new BadInput(path + " holds no table with rows of data.");
            }
            Guesses guesses = new Guesses(sample, tool.orElse(null));
            try {
                return new Draft(
                        tool.orElse(null),
                        guesses.text(true),
                        guesses.questions,
                        Importer.preview(export, Recipe.of("the draft", guesses.text(false)), encoding, 5),
                        null);
            } catch (BadInput obstacle) {
                return new Draft(
                        tool.orElse(null),
                        guesses.text(true),
                        guesses.questions,
                        List.of(),
                        guesses.incomplete ? "the draft could not guess every column." : obstacle.getMessage());
            }
        }
    }
}
