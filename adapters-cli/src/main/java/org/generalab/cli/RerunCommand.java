package org.generalab.cli;

import com.google.inject.Injector;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import org.generalab.experiment.BadInput;
import org.generalab.persistence.Json;
import org.generalab.report.RepetitionReport;
import org.generalab.report.page.Html;
import org.generalab.report.page.Summary;
import org.generalab.study.run.Repetition;
import org.generalab.study.run.RunStore;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Repeat a run and list any differences, or finish one that was interrupted.",
            "A finished run is left as it is."
        })
final class RerunCommand implements Runnable {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A run folder.")
    String folder = "";

    @Mixin
    Working working;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        Injector injector = working.injector(spec.commandLine().getErr());
        try (RunStore.Run run = injector.getInstance(RunStore.class).open(folder)) {
            boolean finished = run.finished();
            Job job = job(run.manifest().arguments());
            if (!finished) {
                job.checkResumable();
            }
            Job.Done done = job.execute(injector, run::locate, finished ? null : run);
            Map<String, String> documents = Html.files(done.report());
            if (!finished) {
                run.save(done.manifest(), done.result(), documents);
            }
            Repetition repetition = finished
                    ? Repetition.of(run.manifest(), done.manifest(), run.differences(done.result(), documents))
                    : Repetition.RESUMED;
            out.print(
                    working.json
                            ? Json.text(repetition)
                            : Summary.of(RepetitionReport.of(repetition, folder)) + (finished ? "" : Job.whereIs(run)));
        }
    }

    /** A manifest may come from anyone, so it can name only an analysis, and no place to write to. */
    private Job job(List<String> arguments) {
        String[] line = arguments.toArray(String[]::new);
        try {
            CommandLine.ParseResult parsed = Main.commandLine(
                            spec.commandLine().getOut(), spec.commandLine().getErr(), line)
                    .parseArgs(line)
                    .subcommand();
            if (parsed != null && parsed.commandSpec().userObject() instanceof Job job) {
                return job;
            }
            throw new BadInput("The arguments in " + folder + "/run.json are not those of an analysis.");
        } catch (CommandLine.ParameterException e) {
            throw new BadInput("The arguments in " + folder + "/run.json cannot be run: " + e.getMessage(), e);
        }
    }
}
