package org.generalab.study;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where data come from. Implementations are found by {@code ServiceLoader} and need a public constructor without
 * arguments.
 */
public interface DataSource {
    /** Whether this source answers to what the user typed, such as a name or a path. It must be quick. */
    boolean offers(String reference);

    /**
     * Reads what it offers.
     *
     * @param encoding the character set that the user named, if any
     * @throws BadInput with the cause and place, if the data are faulty
     */
    Input read(String reference, @Nullable String encoding);

    /** The names that it answers to, each with a line that describes it. */
    default Map<String, String> catalogue() {
        return Map.of();
    }

    /** Whether it is asked only after the others have declined, as a source that takes any file should be. */
    default boolean isLastResort() {
        return false;
    }
}
