package org.generalab.inference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * People's answers to a few patterns, as the distinct ways in which they were given. A likelihood multiplies out each way
 * once, so a large sample costs a product for each group of patterns and not for each trial.
 *
 * @param ways each a list of cells: a pattern's row times the number of categories, plus the category chosen
 * @param wayOf by person
 */
record AnswerGroup(int[][] ways, int[] wayOf) {
    /** The most answers in a way. */
    static final int LONGEST = 32;

    private static final int MOST_WAYS = 128;

    /** A way is worth tabling if about so many people share it. */
    private static final int SHARERS = 16;

    /** Divides everyone's cells among groups. */
    static List<AnswerGroup> of(int[][] cells, int categories) {
        SortedMap<Long, int[][]> slots = new TreeMap<>();
        for (int person = 0; person < cells.length; person++) {
            int[] own = Arrays.stream(cells[person]).sorted().toArray();
            for (int from = 0, to = 0, part = 0; from < own.length; from = to) {
                int row = own[from] / categories;
                part = from > 0 && own[from - 1] / categories == row ? part + 1 : 0;
                while (to < Math.min(own.length, from + LONGEST) && own[to] / categories == row) {
                    to++;
                }
                slots.computeIfAbsent(
                                        (long) row << 32 | part,
                                        unused -> Collections.nCopies(cells.length, new int[0])
                                                .toArray(int[][]::new))[person] =
                        Arrays.copyOfRange(own, from, to);
            }
        }
        int most = Math.min(MOST_WAYS, cells.length / SHARERS + 1);
        List<AnswerGroup> groups = new ArrayList<>();
        for (int[][] slot : slots.values()) {
            AnswerGroup wider =
                    groups.isEmpty() ? null : groups.get(groups.size() - 1).with(slot);
            if (wider != null && wider.ways.length <= most && wider.longest() <= LONGEST) {
                groups.set(groups.size() - 1, wider);
            } else {
                groups.add(new AnswerGroup(new int[1][0], new int[cells.length]).with(slot));
            }
        }
        return groups;
    }

    private AnswerGroup with(int[][] further) {
        Map<List<Integer>, Integer> numbers = new HashMap<>();
        List<int[]> joined = new ArrayList<>();
        int[] numbered = new int[wayOf.length];
        for (int person = 0; person < numbered.length; person++) {
            List<Integer> key = new ArrayList<>(List.of(wayOf[person]));
            for (int cell : further[person]) {
                key.add(cell);
            }
            numbered[person] = numbers.computeIfAbsent(key, unused -> joined.size());
            if (numbered[person] == joined.size()) {
                joined.add(IntStream.concat(Arrays.stream(ways[wayOf[person]]), Arrays.stream(further[person]))
                        .toArray());
            }
        }
        return new AnswerGroup(joined.toArray(int[][]::new), numbered);
    }

    int longest() {
        return Arrays.stream(ways).mapToInt(way -> way.length).max().orElse(0);
    }
}
