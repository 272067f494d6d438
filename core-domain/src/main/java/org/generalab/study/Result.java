package org.generalab.study;

import java.util.Map;
import java.util.Optional;

/** What a use case returns: a record of records that holds no time, path, thread count or NaN. */
public interface Result {
    /** Records that are also saved on their own, by file name, for later runs to read. */
    default Map<String, Record> attachments() {
        return Map.of();
    }

    /** A design that is also saved as a design file, for later runs to read. */
    default Optional<Layout> proposedDesign() {
        return Optional.empty();
    }
}
