package org.generalab.data.recipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.generalab.data.table.Sheets;
import org.generalab.experiment.BadInput;
import org.jspecify.annotations.Nullable;

/** A recipe's keys, over those of its preset. */
public final class Recipe {
    public static final int FORMAT = 1;

    static final List<String> PRESETS = List.of(
            "bids",
            "eprime",
            "gorilla",
            "jatos",
            "jspsych",
            "labjs",
            "opensesame",
            "psych-ds",
            "psychopy",
            "qualtrics");

    private static final List<String> KEYS = List.of(
            "format",
            "preset",
            "files",
            "sheets",
            "records",
            "quotes",
            "missing",
            "fill-down",
            "unpivot",
            "let",
            "keep",
            "drop",
            "participant",
            "condition",
            "phase",
            "stimulus",
            "features",
            "same-feature-order",
            "response",
            "rating",
            "feedback",
            "labels",
            "timeout",
            "rt",
            "order",
            "trial",
            "run",
            "counter",
            "repeats",
            "accept");

    private final Yaml own;
    private final Map<String, Yaml> preset;
    private final @Nullable Path folder;

    private Recipe(Yaml own, @Nullable Path folder) {
        this.own = own;
        this.folder = folder;
        Map<String, Yaml> keys = own.entries(KEYS);
        if (!own.require("format").text().equals(String.valueOf(FORMAT))) {
            throw own.require("format").fault("this version of Generalab reads recipes of format " + FORMAT + ".");
        }
        preset = keys.containsKey("preset")
                ? bundled("presets/" + own.require("preset").oneOf(PRESETS)).own.entries()
                : Map.of();
        if (keys.containsKey("same-feature-order")
                && !own.require("same-feature-order").text().equals("yes")) {
            throw own.require("same-feature-order")
                    .fault(
                            "if the order or polarity of features differs between people, undo that in 'stimulus' (with reorder, agree-with or a table), and remove this line. Otherwise answer yes.");
        }
    }

    public static Recipe read(Path file) {
        try {
            if (Files.size(file) > Yaml.MOST_CHARACTERS) {
                throw new BadInput(file + " is too large for a recipe; the limit is 1 MB.");
            }
            return new Recipe(
                    Yaml.parse(file.toString(), Sheets.text(file, null).read()),
                    file.toAbsolutePath().getParent());
        } catch (IOException e) {
            throw new BadInput("The recipe " + file + " cannot be read. Check its path.", e);
        }
    }

    static Recipe of(String name, String text) {
        return new Recipe(Yaml.parse(name, text), null);
    }

    /** One of the recipes that come with the product. */
    public static Recipe bundled(String name) {
        try {
            return of(name, Resources.toString(Resources.getResource(Recipe.class, name + ".yaml"), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Optional<Path> folder() {
        return Optional.ofNullable(folder);
    }

    Optional<Yaml> get(String key) {
        return Optional.ofNullable(own.entries().getOrDefault(key, preset.get(key)));
    }

    Yaml require(String key) {
        return get(key).orElseGet(() -> own.require(key));
    }

    /** Exactly one of two keys. */
    String either(String one, String other) {
        boolean second = own.entries().containsKey(other);
        if (second ? own.entries().containsKey(one) : get(one).isEmpty()) {
            throw own.fault("a recipe needs either '" + one + "' or '" + other + "'.");
        }
        return second ? other : one;
    }

    /** A map's entries in the preset, and then in the recipe. */
    Map<String, Yaml> merged(String key) {
        Map<String, Yaml> entries = new LinkedHashMap<>();
        Stream.of(preset.get(key), own.entries().get(key))
                .filter(Objects::nonNull)
                .forEach(map -> entries.putAll(map.entries()));
        return entries;
    }

    /** A preset names the columns of all versions of its tool, so only the recipe's own must exist. */
    boolean isOwn(Yaml part) {
        return part.file().equals(own.file());
    }
}
