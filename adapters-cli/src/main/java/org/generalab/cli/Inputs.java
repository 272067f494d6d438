package org.generalab.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.generalab.report.page.Summary;
import org.generalab.study.Input;
import org.generalab.study.Sources;
import org.generalab.study.run.RunStore;

/** What an analysis reads through, so that every input reaches the manifest under the name that was typed. */
final class Inputs {
    private final Sources sources;
    private final RunStore store;
    private final UnaryOperator<String> locate;
    private final Consumer<List<Input.Origin>> listener;
    private final PrintWriter err;
    private final List<Input.Origin> origins = new ArrayList<>();

    Inputs(
            Sources sources,
            RunStore store,
            UnaryOperator<String> locate,
            Consumer<List<Input.Origin>> listener,
            PrintWriter err) {
        this.listener = listener;
        this.sources = sources;
        this.store = store;
        this.locate = locate;
        this.err = err;
    }

    Input read(String reference, Reading options) {
        Input input = sources.read(
                sources.catalogue().containsKey(reference) ? reference : locate.apply(reference), options.encoding);
        input.origin().notes().forEach(note -> err.println(Summary.printable("Note on " + reference + ": " + note)));
        add(input.origin().named(reference));
        return input.only(options.conditions);
    }

    /** Reads what an earlier run saved. */
    <T> T load(String place, String file, Class<T> type) {
        RunStore.Saved<T> saved = store.load(locate.apply(place), file, type);
        add(saved.origin().named(place));
        return saved.value();
    }

    List<Input.Origin> origins() {
        return List.copyOf(origins);
    }

    private void add(Input.Origin origin) {
        origins.add(origin);
        listener.accept(origins());
    }
}
