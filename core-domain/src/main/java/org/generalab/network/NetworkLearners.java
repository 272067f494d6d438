package org.generalab.network;

import java.util.List;
import java.util.stream.IntStream;
import org.generalab.learning.Learners;
import org.generalab.learning.Shown;
import org.generalab.numeric.Curves;

/** Networks on trials that are given one at a time. */
final class NetworkLearners implements Learners {
    private final Batch batch;
    private final double[][] inputTable;
    private final double[][] targetTable;
    private final Signal.Own input;
    private final double[][] targets;
    private final double[][] supports;
    private double[][] outputs;

    /** The tables are [input or output][stimulus]. */
    NetworkLearners(Trainer trainer, List<Network> networks, double[][] inputTable, double[][] targetTable) {
        this.inputTable = inputTable;
        this.targetTable = targetTable;
        batch = new Batch(trainer.architecture(), trainer.trainsBias(), networks, networks.size());
        IntStream.range(0, networks.size()).forEach(l -> batch.load(l, networks.get(l)));
        input = new Signal.Own(batch.rows.take(inputTable.length));
        targets = batch.rows.take(targetTable.length);
        supports = batch.rows.take(Math.max(2, targets.length));
        outputs = targets;
    }

    @Override
    public void see(Shown shown) {
        shown.lookUp(inputTable, input.values());
        outputs = batch.respond(input, shown.lanes());
    }

    @Override
    public double[][] supports(Shown shown) {
        int n = shown.lanes();
        if (outputs.length == 1) { // strengths of a and 1 - a are in the same ratio as the odds and 1
            odds(supports[0], outputs[0], n);
        }
        for (int k = 0; k < outputs.length; k++) {
            Curves.log(supports[k], outputs.length == 1 ? supports[0] : outputs[k], n);
        }
        return supports;
    }

    private static void odds(double[] odds, double[] output, int n) {
        for (int l = 0; l < n; l++) {
            odds[l] = output[l] / ((1 - output[l]) + 1e-300);
        }
    }

    @Override
    public void learn(Shown shown) {
        shown.lookUp(targetTable, targets);
        batch.learn(input, targets, shown.lanes());
    }

    @Override
    public boolean diverged(int lane) {
        return batch.diverged(lane);
    }
}
