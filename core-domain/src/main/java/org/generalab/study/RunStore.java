package org.generalab.study;

import java.util.List;
import java.util.Map;

/** Where finished runs are kept. */
public interface RunStore {
    /**
     * What it takes to repeat a run.
     *
     * @param arguments the command line, less the options that cannot change a result
     * @param settings every option's value, defaults included
     */
    record Manifest(
            String productVersion,
            List<String> arguments,
            long seed,
            Map<String, String> settings,
            List<Input.Origin> inputs) {}

    /** Refuses a place that a run may not be saved to, before any work is done. */
    void check(String place, boolean overwrite);

    /** The first of {@code stem}, {@code stem-2}, ... that is not taken. */
    String vacant(String stem);

    /**
     * Saves a run whole, or not at all.
     *
     * @param documents further files, by their path within the run
     */
    void save(String place, boolean overwrite, Manifest manifest, Result result, Map<String, String> documents);

    /** Something that a run saved, and where it was read from. */
    record Saved<T>(T value, Input.Origin origin) {}

    /** Reads one of a run's {@link Result#attachments()}; the place is the run, or the file itself. */
    <T> Saved<T> load(String place, String file, Class<T> type);
}
