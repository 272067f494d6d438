package org.generalab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.generalab.experiment.BadInput;
import org.generalab.library.Generalab;
import org.generalab.report.page.Summary;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code generalab} command. Exit status 0 is done, 2 is bad input or usage, and 1 is a fault of ours. */
@Command(
        name = "generalab",
        description = "Do my participants generalize the way this model does?",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        usageHelpAutoWidth = false,
        usageHelpWidth = 100,
        sortOptions = false,
        abbreviateSynopsis = true,
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "Start with: generalab compare medin1982", "Each command has its own --help."})
public final class Main {
    private static final int BAD_INPUT = 2;

    /** By name, so that a run builds only the command that it needs. */
    private static final Map<String, Supplier<Object>> COMMANDS = new LinkedHashMap<>();

    static {
        COMMANDS.put("compare", CompareCommand::new);
        COMMANDS.put("fit", FitCommand::new);
        COMMANDS.put("simulate", SimulateCommand::new);
        COMMANDS.put("recover", RecoverCommand::new);
        COMMANDS.put("plan", PlanCommand::new);
        COMMANDS.put("profiles", ProfilesCommand::new);
        COMMANDS.put("cluster", ClusterCommand::new);
        COMMANDS.put("train", TrainCommand::new);
        COMMANDS.put("enumerate", EnumerateCommand::new);
        COMMANDS.put("reverse", ReverseCommand::new);
        COMMANDS.put("shift", ShiftCommand::new);
        COMMANDS.put("reproduce", ReproduceCommand::new);
        COMMANDS.put("rerun", RerunCommand::new);
        COMMANDS.put("import", ImportCommand::new);
        COMMANDS.put("data", DataCommand::new);
        COMMANDS.put("models", ModelsCommand::new);
        COMMANDS.put("completion", CompletionCommand::new);
    }

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(
                run(new PrintWriter(System.out, false, UTF_8), new PrintWriter(System.err, true, UTF_8), arguments));
    }

    /** Runs one command line, and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        try {
            return commandLine(out, err, arguments)
                    .execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
        } catch (OutOfMemoryError e) {
            return refuse(
                    err,
                    "this job needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB that Java may use. Allow more with JAVA_TOOL_OPTIONS=-Xmx8g, or use fewer --threads or a smaller job.");
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** The parser for these arguments: with their command alone if they name one, and otherwise with all. */
    static CommandLine commandLine(PrintWriter out, PrintWriter err, String... arguments) {
        CommandLine root = new CommandLine(new Main());
        boolean named = arguments.length > 0 && COMMANDS.containsKey(arguments[0]);
        COMMANDS.forEach((name, command) -> {
            if (!named || name.equals(arguments[0])) {
                root.addSubcommand(name, command.get());
            }
        });
        root.setOut(out).setErr(err).setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
        root.setParameterExceptionHandler((fault, unused) -> {
            CommandLine command = fault.getCommandLine();
            refuse(err, String.valueOf(fault.getMessage()));
            CommandLine.UnmatchedArgumentException.printSuggestions(fault, err);
            err.println("See: " + command.getCommandSpec().qualifiedName() + " --help");
            return BAD_INPUT;
        });
        root.setExecutionExceptionHandler((fault, command, parsed) -> {
            if (fault instanceof BadInput) {
                return refuse(err, String.valueOf(fault.getMessage()));
            }
            err.println(
                    "generalab: this is a fault in Generalab, not in your input. Please report it with the lines below.");
            fault.printStackTrace(err);
            return 1;
        });
        return root;
    }

    private static int refuse(PrintWriter err, String message) {
        err.println("generalab: " + Summary.printable(message));
        return BAD_INPUT;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Generalab " + Generalab.version()};
        }
    }
}
