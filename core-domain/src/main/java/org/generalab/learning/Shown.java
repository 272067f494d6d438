package org.generalab.learning;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.generalab.experiment.Design;

/** The stimulus that each lane sees on one trial, as an index into the design's stimuli. */
public final class Shown {
    private final int[] stimuli;

    /** How many neighbouring lanes are known to see the same one. */
    private int run = 1;

    Shown(int lanes) {
        stimuli = new int[lanes];
    }

    public int lanes() {
        return stimuli.length;
    }

    public int stimulus(int lane) {
        return stimuli[lane];
    }

    /** Sets each lane of each row to that column's entry for the lane's stimulus. The table is [column][stimulus]. */
    public void lookUp(double[][] table, double[][] rows) {
        for (int c = 0; c < table.length; c++) {
            if (run < 16) {
                gather(table[c], stimuli, rows[c]);
            } else {
                for (int l = 0; l < stimuli.length; l += run) {
                    Arrays.fill(rows[c], l, l + run, table[c][stimuli[l]]);
                }
            }
        }
    }

    private static void gather(double[] column, int[] stimuli, double[] row) {
        for (int l = 0; l < stimuli.length; l++) {
            row[l] = column[stimuli[l]];
        }
    }

    /** The design's features, from {@code low} to 1, as a table to look up. */
    public static double[][] features(Design design, double low) {
        double[][] table = new double[design.features()][design.stimuli().size()];
        for (int s = 0; s < design.stimuli().size(); s++) {
            double[] scaled = design.scaled(design.stimuli().get(s));
            for (int i = 0; i < table.length; i++) {
                table[i][s] = low + (1 - low) * scaled[i];
            }
        }
        return table;
    }

    /** For the first so many categories, 1 for their training patterns and {@code low} for the others, as a table to look up. */
    public static double[][] teachers(Design design, int categories, double low) {
        return IntStream.range(0, categories)
                .mapToObj(k -> design.training().stream()
                        .mapToDouble(item -> item.category() == k ? 1 : low)
                        .toArray())
                .toArray(double[][]::new);
    }

    void showAll(int stimulus) {
        run = stimuli.length;
        Arrays.fill(stimuli, stimulus);
    }

    /** Gives each of the sequences an equal run of lanes. */
    void show(List<Schedule.Sequence> sequences, int step) {
        run = stimuli.length / sequences.size();
        for (int s = 0; s < sequences.size(); s++) {
            Arrays.fill(
                    stimuli,
                    s * run,
                    (s + 1) * run,
                    sequences.get(s).steps().get(step).stimulus());
        }
    }

    /** Gives each lane its own, from a row of a [position][lane] table. */
    void show(int[] own) {
        run = 1;
        System.arraycopy(own, 0, stimuli, 0, stimuli.length);
    }
}
