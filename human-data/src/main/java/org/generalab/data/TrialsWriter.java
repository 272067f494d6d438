package org.generalab.data;

import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.data.table.Sheets;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Participant;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;
import org.generalab.experiment.Trial;
import org.jspecify.annotations.Nullable;

/** Writes the trials format. The file appears whole or not at all. */
public final class TrialsWriter {
    private TrialsWriter() {}

    /** Refuses to write over something that is being read. */
    public static void refuseInput(Path file, File input) {
        if (isSame(file, input)) {
            throw new BadInput("--out " + file + " is one of the inputs. Name another file.");
        }
    }

    /** Whether both exist, and are one file. */
    public static boolean isSame(Path file, File other) {
        try {
            return Files.exists(file) && other.exists() && Files.isSameFile(file, other.toPath());
        } catch (IOException e) {
            throw Sheets.unreadable(other.toString(), e);
        }
    }

    /** Refuses to replace a file unasked, before any work is done. */
    public static void check(Path file, boolean overwrite) {
        if (file.toString().matches("(?i).*\\.(xlsx?|jsonl?|zip|ya?ml)")) {
            throw new BadInput(
                    file + " would not be what its name says: a trials file is CSV. Name it, for example, trials.csv.");
        }
        if (Files.isDirectory(file) || (Files.exists(file) && !overwrite)) {
            throw new BadInput(file
                    + (Files.isDirectory(file)
                            ? " is a folder. Name a file, such as trials.csv."
                            : " already exists. Name another file, or add --overwrite."));
        }
    }

    public static void write(Dataset data, Path file, boolean overwrite) {
        Path draft = file.resolveSibling("." + file.getFileName() + ".unfinished-" + UUID.randomUUID());
        try {
            MoreFiles.createParentDirectories(file);
            try {
                try (Writer out = Files.newBufferedWriter(draft)) {
                    write(data, out);
                }
                check(file, overwrite);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException | com.univocity.parsers.common.TextWritingException e) {
            throw new BadInput(file + " cannot be written. Check the disk's space and permissions.", e);
        }
    }

    private static void write(Dataset data, Writer out) {
        Set<Stimulus> stimuli = data.participants().stream()
                .flatMap(person -> person.trials().stream())
                .map(Trial::stimulus)
                .collect(Collectors.toSet());
        int features = stimuli.stream().allMatch(Stimulus::isBits)
                ? 0
                : stimuli.stream().mapToInt(Stimulus::size).max().orElseThrow();
        Map<Stimulus, List<String>> cells = stimuli.stream()
                .collect(Collectors.toMap(
                        s -> s,
                        s -> features == 0
                                ? List.of(s.toString())
                                : IntStream.range(0, features)
                                        .mapToObj(i -> i < s.size() ? Text.plain(s.feature(i)) : "")
                                        .toList()));
        boolean conditions = !data.byCondition().keySet().equals(Set.of(Dataset.ONLY_CONDITION));
        boolean ratings = data.hasRatings();
        CsvWriterSettings settings = new CsvWriterSettings();
        settings.getFormat().setLineSeparator("\n");
        settings.setQuoteEscapingEnabled(true);
        settings.setMaxColumns(features + 8);
        settings.setMaxCharsPerColumn(-1);
        CsvWriter csv = new CsvWriter(out, settings);
        csv.writeRow(row(
                conditions ? List.of("participant", "condition") : List.of("participant"),
                "phase",
                "trial",
                features == 0
                        ? List.of("stimulus")
                        : IntStream.rangeClosed(1, features)
                                .mapToObj(i -> "x" + i)
                                .toList(),
                ratings ? "rating" : "response",
                "feedback",
                "rt"));
        for (Participant person : data.participants()) {
            List<String> who =
                    conditions ? List.of(text(person.id()), text(person.condition())) : List.of(text(person.id()));
            int number = 0;
            for (Trial trial : person.trials()) {
                csv.writeRow(row(
                        who,
                        trial.phase().label(),
                        String.valueOf(++number),
                        requireNonNull(cells.get(trial.stimulus())),
                        trial.rating() == null ? text(trial.response()) : Text.plain(trial.rating()),
                        text(trial.feedback()),
                        Objects.toString(trial.rt(), "")));
            }
        }
        csv.flush();
    }

    private static String[] row(List<String> who, String phase, String trial, List<String> stimulus, String... rest) {
        List<String> row = new ArrayList<>(who);
        Collections.addAll(row, phase, trial);
        row.addAll(stimulus);
        Collections.addAll(row, rest);
        return row.toArray(String[]::new);
    }

    private static String text(@Nullable String label) {
        return label == null ? "" : Text.asCell(label);
    }
}
