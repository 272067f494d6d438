package org.generalab.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import org.generalab.learning.ChoiceRule;
import org.generalab.learning.ChosenModel;
import org.generalab.learning.Model;
import org.generalab.parameters.Parameter;
import org.generalab.persistence.Json;
import org.generalab.study.Lab;
import org.generalab.study.Progress;
import org.generalab.study.Workers;
import org.generalab.study.compare.Compare;
import org.generalab.study.shift.GradientModel;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "List the models, their parameters and bounds.")
final class ModelsCommand implements Runnable {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Option(names = "--json", description = "Print them as JSON.")
    boolean json;

    private record Listed(String name, String summary, List<Parameter> parameters) {}

    @Override
    public void run() {
        List<Model> models = Wiring.injector(Workers.SERIAL, Progress.SILENT)
                .getInstance(Lab.class)
                .models();
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.print(Json.text(Map.of(
                    "models",
                    models.stream()
                            .map(model -> new Listed(model.name(), model.summary(), ChosenModel.parameters(model)))
                            .toList())));
            return;
        }
        out.println("Choose a model with --model NAME[:key=value,...], such as --model network:hidden=4,unit=value");
        for (Model model : models) {
            out.println("\n" + model.name() + ": " + model.summary());
            list(model.parameters(), out);
        }
        out.println(
                "\nEvery model also takes lapse, and all but those of rules and threshold units take the rest of these:");
        list(ChoiceRule.parameters(true), out);
        out.println("\nWithout --model, compare uses:");
        Compare.USUAL_MODELS.forEach(name -> out.println("  " + name));
        out.println("\nFor gradients along one dimension, " + GradientModel.NAME + " takes these instead:");
        list(GradientModel.PARAMETERS, out);
    }

    private static void list(List<Parameter> parameters, PrintWriter out) {
        for (Parameter parameter : parameters) {
            out.printf(
                    "  %-14s %s%n  %-14s %s%s%n",
                    parameter.name(),
                    parameter.meaning(),
                    "",
                    parameter.allowed(),
                    parameter.preset() != null
                            ? "; default " + parameter.preset()
                            : parameter.prior() != null ? "; by default fitted or drawn, " + parameter.prior() : "");
        }
    }
}
