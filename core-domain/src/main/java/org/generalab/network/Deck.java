package org.generalab.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.generalab.numeric.Draws;
import org.generalab.numeric.Rows;
import org.generalab.numeric.Seed;

/**
 * Deals each lane a lesson's patterns in that network's own fresh order every epoch (Fisher-Yates, a card a trial).
 *
 * <p>Looking a pattern up cannot be vectorized, so a card carries its pattern with it: it is the pattern's index, with
 * one higher bit for each input or target that is 0/1 or -1/+1. Only graded columns are looked up.
 */
final class Deck {
    /** Adding this and taking it away rounds to a whole number. */
    private static final double ROUNDER = 0x1.8p52;

    /** Not a power of two, so that a lane's cards do not compete for one set of the cache. */
    private static final int STRIDE = Batch.LANES + 8;

    private static final double HIGHEST_PLACE = 0x1p49;

    final Signal input;
    final double[][] targets;

    private final double[] fresh;
    private final long[] states;
    /** [position][lane], flat. */
    private final double[] cards;

    private final double[] dealt;
    /** Highest place first. */
    private final List<BitColumn> bitColumns = new ArrayList<>();

    private final List<GradedColumn> gradedColumns = new ArrayList<>();

    /** A column whose values are {@code low} or 1, kept in the cards' bit of value {@code place}. */
    private record BitColumn(double[] hand, double place, double low) {}

    private record GradedColumn(double[] hand, double[] byPattern) {}

    Deck(Lesson lesson, Rows rows) {
        int inputs = lesson.inputs()[0].length;
        double[][] hands = rows.take(inputs + lesson.targets()[0].length);
        dealt = rows.take();
        input = new Signal.Own(Arrays.copyOf(hands, inputs));
        targets = Arrays.copyOfRange(hands, inputs, hands.length);
        states = new long[Batch.LANES];
        cards = new double[lesson.patterns() * STRIDE];
        fresh = IntStream.range(0, lesson.patterns()).asDoubleStream().toArray();
        double place = 2.0 * Integer.highestOneBit(fresh.length);
        for (int c = 0; c < hands.length; c++) {
            double[] values = c < inputs ? column(lesson.inputs(), c) : column(lesson.targets(), c - inputs);
            double low = Arrays.stream(values).anyMatch(value -> value < 0) ? -1 : 0;
            if (place <= HIGHEST_PLACE && Arrays.stream(values).allMatch(value -> value == 1 || value == low)) {
                for (int p = 0; p < fresh.length; p++) {
                    fresh[p] += values[p] == 1 ? place : 0;
                }
                bitColumns.add(0, new BitColumn(hands[c], place, low));
                place *= 2;
            } else {
                gradedColumns.add(new GradedColumn(hands[c], values));
            }
        }
    }

    private static double[] column(double[][] table, int c) {
        return Arrays.stream(table).mapToDouble(row -> row[c]).toArray();
    }

    void load(int lane, Seed orders) {
        states[lane] = orders.value();
        for (int p = 0; p < fresh.length; p++) {
            cards[p * STRIDE + lane] = fresh[p];
        }
    }

    void move(int from, int to) {
        states[to] = states[from];
        for (int row = 0; row < cards.length; row += STRIDE) {
            cards[row + to] = cards[row + from];
        }
    }

    /** Fills {@link #input} and {@link #targets} for one position of the epoch. */
    void deal(int position, int n) {
        int row = position * STRIDE;
        if (position < fresh.length - 1) {
            draw(states, cards, row, fresh.length - position, n);
        }
        System.arraycopy(cards, row, dealt, 0, n);
        for (BitColumn column : bitColumns) {
            takeTopBit(dealt, column.hand(), column.place(), column.low(), n);
        }
        for (GradedColumn column : gradedColumns) {
            lookUp(dealt, column.hand(), column.byPattern(), n);
        }
    }

    private static void draw(long[] states, double[] cards, int row, int left, int n) {
        for (int l = 0; l < n; l++) {
            long state = Draws.stepped(states[l]);
            states[l] = state;
            int picked = row + l + Draws.below(state, left) * STRIDE;
            double card = cards[picked];
            cards[picked] = cards[row + l];
            cards[row + l] = card;
        }
    }

    private static void takeTopBit(double[] dealt, double[] hand, double place, double low, int n) {
        double scale = 1 / place;
        double offset = 0.5 * scale - 0.5; // so that rounding gives the floor
        double range = 1 - low;
        for (int l = 0; l < n; l++) {
            double card = dealt[l];
            double bit = (Math.fma(card, scale, offset) + ROUNDER) - ROUNDER;
            dealt[l] = Math.fma(bit, -place, card);
            hand[l] = Math.fma(bit, range, low);
        }
    }

    private static void lookUp(double[] dealt, double[] hand, double[] byPattern, int n) {
        for (int l = 0; l < n; l++) {
            hand[l] = byPattern[(int) Double.doubleToRawLongBits(dealt[l] + ROUNDER)]; // the low bits are the index
        }
    }
}
