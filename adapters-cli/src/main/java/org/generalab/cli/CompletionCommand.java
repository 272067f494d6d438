package org.generalab.cli;

import java.io.PrintWriter;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        description = "Print the completion script for bash and zsh.",
        footer = {"", "Use it with: source <(generalab completion)"})
final class CompletionCommand implements Runnable {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        out.print(AutoComplete.bash(
                "generalab", Main.commandLine(out, spec.commandLine().getErr())));
    }
}
