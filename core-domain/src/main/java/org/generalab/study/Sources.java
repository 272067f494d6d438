package org.generalab.study;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.jspecify.annotations.Nullable;

/** Every data source that was found. */
public final class Sources {
    private final List<DataSource> sources;

    public Sources(Collection<DataSource> sources) {
        this.sources = sources.stream()
                .sorted(Comparator.comparing(DataSource::isLastResort))
                .toList();
    }

    /** Reads from the first source that offers the reference. */
    public Input read(String reference, @Nullable String encoding) {
        return sources.stream()
                .filter(source -> source.offers(reference))
                .findFirst()
                .orElseThrow(() ->
                        new BadInput("There is no file or data set '" + reference + "'. Check the path, or use one of: "
                                + String.join(", ", catalogue().keySet()) + "."))
                .read(reference, encoding);
    }

    /** Every name that a source answers to, with its description. */
    public Map<String, String> catalogue() {
        Map<String, String> all = new TreeMap<>(Text.NATURAL);
        sources.forEach(source -> source.catalogue().forEach(all::putIfAbsent));
        return all;
    }
}
