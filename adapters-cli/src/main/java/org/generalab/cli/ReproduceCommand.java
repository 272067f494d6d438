package org.generalab.cli;

import java.util.Optional;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.GroupMeans;
import org.generalab.study.Lab;
import org.generalab.study.Result;
import org.generalab.study.reproduce.ReproducePavel;
import org.generalab.study.reproduce.ReproduceWisniewski;
import org.generalab.study.shift.Shift;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Rerun a paper, claim by claim.",
            "Without --out or --json, the run folder goes under generalab-runs/."
        })
final class ReproduceCommand extends Analysis {
    @Parameters(paramLabel = "PAPER", description = "pavel1988 or wisniewski2012.")
    String paper = "";

    @Option(
            names = "--learners",
            order = 1,
            paramLabel = "N",
            description = "For wisniewski2012: networks in each condition (default: ${DEFAULT-VALUE}).")
    int learners = Shift.USUAL_LEARNERS;

    @Override
    Result analyse(Lab lab, Inputs inputs) {
        if (paper.equals("wisniewski2012")) {
            return new ReproduceWisniewski(lab).run(learners, seed);
        }
        if (!paper.equals("pavel1988")) {
            throw new BadInput(
                    "There is no reproduction of '" + paper + "'. The papers are pavel1988 and wisniewski2012.");
        }
        GroupMeans medin = (GroupMeans) inputs.read("medin1982", new Reading()).data();
        return new ReproducePavel(lab)
                .run(
                        medin.groups().get(0),
                        inputs.read("parity3", new Reading()).design(),
                        seed);
    }

    @Override
    Optional<String> reportSubject() {
        return Optional.of(paper);
    }
}
