package planted.experiment;

import java.io.File;

/** Breaks the core's rules on purpose. */
public record Impure(File file, planted.study.Higher higher) {
    long clock() {
        return System.nanoTime();
    }
}
