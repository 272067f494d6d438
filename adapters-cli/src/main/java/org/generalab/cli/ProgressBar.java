package org.generalab.cli;

import java.io.Console;
import java.io.PrintWriter;
import org.generalab.study.Progress;

/** One line that redraws itself, and is gone when its stage is done. */
record ProgressBar(PrintWriter err) implements Progress {
    private static final int WIDTH = 30;
    private static final String CLEAR_LINE = "\r\033[K";

    /** A bar on a terminal, and nothing in a pipe or a log. */
    @SuppressWarnings("SystemConsoleNull") // isTerminal is asked too, where it exists
    static Progress onTerminal(PrintWriter err) {
        Console console = System.console();
        try { // from JDK 22 there may be a console without a terminal
            return console != null
                            && (Runtime.version().feature() < 22
                                    || (Boolean) Console.class
                                            .getMethod("isTerminal")
                                            .invoke(console))
                    ? new ProgressBar(err)
                    : SILENT;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Console.isTerminal", e);
        }
    }

    @Override
    public void report(String stage, int done, int total) {
        int filled = total == 0 ? WIDTH : (int) ((long) WIDTH * done / total);
        err.print(
                done == total
                        ? CLEAR_LINE
                        : CLEAR_LINE + stage + " [" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done
                                + "/" + total);
        err.flush();
    }
}
