package org.generalab.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import org.generalab.study.Transfer;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The option that narrows profiles. */
final class TransferOption {
    @Option(
            names = "--transfer",
            order = 40,
            paramLabel = "PATTERNS",
            parameterConsumer = Patterns.class,
            description = "Narrow profiles to these transfer patterns: 0000,0011 or, for graded features, 4,0 4,1.")
    List<String> patterns = new ArrayList<>();

    Transfer value() {
        return new Transfer(patterns);
    }

    /** Takes one argument, and any that follow and look like patterns. */
    static final class Patterns implements CommandLine.IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // picocli's signature
        public void consumeParameters(
                Stack<String> arguments, CommandLine.Model.ArgSpec option, CommandLine.Model.CommandSpec command) {
            if (arguments.isEmpty() || arguments.peek().startsWith("--")) {
                throw new CommandLine.ParameterException(
                        command.commandLine(), "--transfer needs at least one pattern.");
            }
            do {
                option.<List<String>>getValue().add(arguments.pop());
            } while (!arguments.isEmpty() && arguments.peek().matches("-?[\\d.][\\d.,; -]*"));
        }
    }
}
