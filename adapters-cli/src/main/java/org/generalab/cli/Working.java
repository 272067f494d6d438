package org.generalab.cli;

import com.google.inject.Injector;
import java.io.PrintWriter;
import org.generalab.library.Threads;
import picocli.CommandLine.Option;

/** Options of every command that computes. Neither can change a result. */
final class Working {
    @Option(names = "--threads", order = 91, paramLabel = "N", description = "Threads to use (default: all cores).")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", order = 94, description = "Print the result as JSON instead of a summary.")
    boolean json;

    Injector injector(PrintWriter err) {
        return Wiring.injector(new Threads(threads), ProgressBar.onTerminal(err));
    }
}
