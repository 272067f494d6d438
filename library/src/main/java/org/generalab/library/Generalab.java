package org.generalab.library;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.ServiceLoader;
import org.generalab.learning.Model;
import org.generalab.persistence.Json;
import org.generalab.report.Reports;
import org.generalab.report.page.Html;
import org.generalab.study.DataSource;
import org.generalab.study.Input;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.Sources;
import org.generalab.study.run.Manifest;

/**
 * Generalab's models and data sources, with any others on the class path. Read some data, and hand them and the
 * {@link #lab()} to a use case from {@code org.generalab.study}:
 *
 * <pre>{@code
 * Generalab generalab = new Generalab();
 * Input data = generalab.read("trials.csv");
 * Comparison result = new Compare(generalab.lab()).run(data, Compare.Request.of("network", "gcm"));
 * }</pre>
 *
 * <p>Whatever a user could mend throws {@link org.generalab.experiment.BadInput}. An instance holds no state, so threads
 * may share it, and it needs no closing.
 */
public final class Generalab {
    private final Lab lab;
    private final Sources sources = new Sources(found(DataSource.class));

    /** With a thread for each core. */
    public Generalab() {
        this(Runtime.getRuntime().availableProcessors());
    }

    /** With so many threads, which never changes a result. */
    public Generalab(int threads) {
        lab = new Lab(found(Model.class), new Threads(threads));
    }

    private static <T> List<T> found(Class<T> port) {
        return ServiceLoader.load(port).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    /** What every use case is constructed with. */
    public Lab lab() {
        return lab;
    }

    /** Reads a trials, design, group-means or profiles file, or a named data set. */
    public Input read(String reference) {
        return sources.read(reference, null);
    }

    /** A result as the command's {@code result.json}. */
    public static String json(Result result) {
        return Json.text(result);
    }

    /** A result as one offline HTML page, which cites the seed and the inputs that it came from. */
    public static String report(Result result, long seed, Input... inputs) {
        Manifest manifest = new Manifest(
                version(),
                List.of(),
                seed,
                Map.of(),
                Arrays.stream(inputs).map(Input::origin).toList());
        return Objects.requireNonNull(Html.files(Reports.of(result, manifest)).get(Html.PAGE));
    }

    /** The product's version, which the build writes into a resource. */
    public static String version() {
        return ResourceBundle.getBundle("org.generalab.library.product", Locale.ROOT)
                .getString("version");
    }
}
