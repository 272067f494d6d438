package org.generalab.network;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.generalab.learning.Checkpoints;
import org.generalab.learning.Ending;
import org.generalab.learning.Order;
import org.jspecify.annotations.Nullable;

/**
 * One lesson for a queue of networks. When a network stops, the next in the queue takes its lane; once the queue is
 * empty, the last lane moves into the gap. So the lanes in use are always full.
 */
final class Session {
    private final Lesson lesson;
    private final Stop stop;
    private final List<Network> networks;
    private final Batch batch;
    private final @Nullable Deck deck;
    private final Signal[] inputs;
    private final double[][][] targets;
    private final long wholeEpochs;
    private final int checkpoints;
    private final double[] measured;

    private final Trained[] trained;
    private final Seat[] seats;
    /** The epoch at which each lane next has a checkpoint or runs out of trials. */
    private final long[] due;

    private final Deque<Integer> queue = new ArrayDeque<>();
    private int active;
    private long epoch;

    /** The progress of the network in one lane. */
    private static final class Seat {
        final int network;
        final long start;
        final double[] curve;
        int checkpoint;

        Seat(int network, long start, int checkpoints) {
            this.network = network;
            this.start = start;
            this.curve = new double[checkpoints];
        }
    }

    Session(Architecture architecture, boolean trainsBias, Lesson lesson, List<Network> networks) {
        int lanes = Math.min(Batch.LANES, networks.size());
        this.lesson = lesson;
        this.stop = lesson.stop();
        this.networks = networks;
        batch = new Batch(architecture, trainsBias, networks, lanes);
        deck = lesson.order() == Order.SHUFFLED ? new Deck(lesson, batch.rows) : null;
        targets = batch.rows.broadcast(lesson.targets());
        measured = stop.measuresWithLearningOff() ? batch.rows.take() : batch.sse;
        inputs = Arrays.stream(lesson.inputs()).map(Signal.Shared::of).toArray(Signal[]::new);
        wholeEpochs = stop.trials() / lesson.patterns();
        checkpoints = Checkpoints.within(wholeEpochs);
        trained = new Trained[networks.size()];
        seats = new Seat[lanes];
        due = new long[lanes];
    }

    List<Trained> run() {
        enrol();
        while (!queue.isEmpty() || active > 0) {
            while (active < seats.length && !queue.isEmpty()) {
                seat(active++, queue.remove());
            }
            if (stop.measure() == Stop.Measure.NONE) {
                trainForFixedLength();
            } else {
                trainEpoch(lesson.patterns());
                if (stop.measuresWithLearningOff()) {
                    measure(active);
                }
                review();
            }
        }
        return Arrays.asList(trained);
    }

    /** Queues every network that does not meet the criterion already. */
    private void enrol() {
        for (int first = 0; first < networks.size(); first += seats.length) {
            int n = Math.min(seats.length, networks.size() - first);
            if (stop.measuresWithLearningOff()) {
                for (int l = 0; l < n; l++) {
                    batch.load(l, networks.get(first + l));
                }
                measure(n);
            }
            for (int l = 0; l < n; l++) {
                if (stop.measuresWithLearningOff() && measured[l] <= stop.criterion()) {
                    trained[first + l] = new Trained(batch.weights(l), Ending.FINISHED, 0, new double[0]);
                } else {
                    queue.add(first + l);
                }
            }
        }
    }

    private void seat(int lane, int network) {
        batch.load(lane, networks.get(network));
        if (deck != null) {
            deck.load(lane, networks.get(network).orders());
        }
        seats[lane] = new Seat(network, epoch, checkpoints);
        due[lane] = epoch + 1;
    }

    /** All lanes start and end together, so training may end within an epoch. */
    private void trainForFixedLength() {
        int checkpoint = 0;
        for (long done = 1; done <= wholeEpochs; done++) {
            trainEpoch(lesson.patterns());
            if (done == Checkpoints.epoch(checkpoint)) {
                for (int l = 0; l < active; l++) {
                    seats[l].curve[checkpoint] = batch.sse[l];
                }
                checkpoint++;
            }
        }
        trainEpoch((int) (stop.trials() % lesson.patterns()));
        for (int l = 0; l < active; l++) {
            record(l, Ending.FINISHED, stop.trials());
        }
        active = 0;
    }

    private void trainEpoch(int trials) {
        Arrays.fill(batch.sse, 0, active, 0);
        for (int p = 0; p < trials; p++) {
            if (deck != null) {
                deck.deal(p, active);
            }
            Signal input = deck == null ? inputs[p] : deck.input;
            batch.respond(input, active);
            batch.learn(input, deck == null ? targets[p] : deck.targets, active);
        }
        epoch++;
    }

    private void measure(int n) {
        Arrays.fill(measured, 0, n, 0);
        for (int p = 0; p < inputs.length; p++) {
            double[][] outputs = batch.respond(inputs[p], n);
            for (int k = 0; k < outputs.length; k++) {
                if (stop.measure() == Stop.Measure.SSE) {
                    addSquaredError(measured, outputs[k], lesson.targets()[p][k], n);
                } else {
                    addWrong(measured, outputs[k], lesson.targets()[p][k], n);
                }
            }
        }
    }

    private static void addSquaredError(double[] sum, double[] output, double target, int n) {
        for (int l = 0; l < n; l++) {
            double error = target - output[l];
            sum[l] = Math.fma(error, error, sum[l]);
        }
    }

    private static void addWrong(double[] sum, double[] output, double target, int n) {
        for (int l = 0; l < n; l++) {
            sum[l] += Math.abs(target - output[l]) < 0.5 ? 0 : 1;
        }
    }

    /** Visits the lanes from the last, so that one moved into a gap has been reviewed already. */
    private void review() {
        double criterion = stop.criterion();
        for (int l = active - 1; l >= 0; l--) {
            if (measured[l] > criterion && due[l] != epoch) {
                continue;
            }
            Seat seat = seats[l];
            long done = epoch - seat.start;
            boolean stopped = !(measured[l] > criterion); // true of NaN too
            if (stopped || done >= wholeEpochs) {
                Arrays.fill(seat.curve, seat.checkpoint, checkpoints, batch.sse[l]);
                record(
                        l,
                        measured[l] <= criterion ? Ending.FINISHED : Ending.NEVER_REACHED_CRITERION,
                        done * lesson.patterns());
                vacate(l);
            } else {
                seat.curve[seat.checkpoint++] = batch.sse[l];
                due[l] = seat.start + Math.min(wholeEpochs, Checkpoints.epoch(seat.checkpoint));
            }
        }
    }

    private void record(int lane, Ending ending, long presentations) {

        trained[seats[lane].network] = new Trained(
                batch.weights(lane), batch.diverged(lane) ? Ending.DIVERGED : ending, presentations, seats[lane].curve);
    }

    private void vacate(int lane) {
        if (!queue.isEmpty()) {
            seat(lane, queue.remove());
            return;
        }
        active--;
        batch.move(active, lane);
        if (deck != null) {
            deck.move(active, lane);
        }
        seats[lane] = seats[active];
        due[lane] = due[active];
    }
}
