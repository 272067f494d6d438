package org.generalab.study.run;

import java.util.List;
import java.util.Map;
import org.generalab.study.Input;
import org.generalab.study.Journal;
import org.generalab.study.Result;

/** Where runs are kept. */
public interface RunStore {
    /** One run's place. While it is unfinished, nobody else can have it. */
    interface Run extends AutoCloseable {
        String place();

        Manifest manifest();

        boolean finished();

        /** Where a file that the run named is to be found from here; the name itself if it is no such file. */
        String locate(String reference);

        /** Hears how the work has begun, and again after each input. It refuses inputs that are not those it began with. */
        void hasRead(Manifest current);

        /** Where its long work is kept. */
        Journal journal();

        /** Finishes it. {@code documents} are further files, by their path within the run. */
        void save(Manifest manifest, Result result, Map<String, String> documents);

        /** How what it holds differs from what {@link #save} would write. */
        List<Repetition.Difference> differences(Result result, Map<String, String> documents);

        /** Lets go of the place. A new run that has kept nothing leaves no trace. */
        @Override
        void close();
    }

    /** Takes a place for a new run, before any work is done. */
    Run begin(String place, boolean overwrite, Manifest manifest);

    /** Takes the first of {@code stem}, {@code stem-2}, ... that is vacant. */
    Run beginBeside(String stem, Manifest manifest);

    /** Opens a run to repeat it, or to finish it. */
    Run open(String place);

    /** Something that a run saved, and where it was read from. */
    record Saved<T>(T value, Input.Origin origin) {}

    /** Reads one of a finished run's {@link Result#attachments()}; the place is the run, or the file itself. */
    <T> Saved<T> load(String place, String file, Class<T> type);
}
