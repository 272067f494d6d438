package org.generalab.persistence;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.generalab.experiment.BadInput;
import org.generalab.study.Input;
import org.generalab.study.run.Manifest;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/**
 * The content of {@code run.json}.
 *
 * @param directory where the command was typed, relative to the run's folder
 * @param files everything else that the run wrote, which is all that replacing it may remove
 */
record RunFile(
        int format,
        String product,
        boolean finished,
        String productVersion,
        List<String> arguments,
        String directory,
        long seed,
        Map<String, String> settings,
        List<Input.Origin> inputs,
        List<String> files) {
    static final String NAME = "run.json";
    static final int FORMAT = 1;
    private static final String PRODUCT = "Generalab";

    static RunFile of(Manifest manifest, boolean finished, String directory, Collection<String> files) {
        return new RunFile(
                FORMAT,
                PRODUCT,
                finished,
                manifest.productVersion(),
                manifest.arguments(),
                directory,
                manifest.seed(),
                manifest.settings(),
                manifest.inputs(),
                List.copyOf(new TreeSet<>(files)));
    }

    /** The one in a folder; empty if it has none, or one that is somebody else's. */
    static Optional<RunFile> in(Path folder, String name) {
        Path file = folder.resolve(name);
        try {
            JsonNode tree = Files.isRegularFile(file) ? Json.RECORDS.readTree(file) : Json.RECORDS.nullNode();
            if (!tree.path("product").asString("").equals(PRODUCT)) {
                return Optional.empty();
            }
            if (tree.path("format").asInt(0) > FORMAT) {
                throw new BadInput(
                        file + " has format " + tree.path("format") + ", which needs a later version of Generalab.");
            }
            return Optional.of(Json.RECORDS
                            .readerFor(RunFile.class)
                            .with(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
                            .<RunFile>readValue(tree))
                    .filter(RunFile::whole);
        } catch (JacksonException e) {
            throw Json.invalid(file, NAME, e);
        }
    }

    private boolean whole() {
        return Stream.of(productVersion, arguments, directory, settings, inputs, files)
                .allMatch(Objects::nonNull);
    }

    Manifest manifest() {
        return new Manifest(productVersion, arguments, seed, settings, inputs);
    }
}
