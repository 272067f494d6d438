package org.generalab.persistence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.generalab.study.run.Repetition;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Where two sets of files differ. */
final class Differences {
    private static final int MOST_VALUES = 50;
    private static final int EXCERPT = 60;

    private Differences() {}

    /** Up to 50 values of the main file, which is JSON and comes first, and the first differing line of each other. */
    static List<Repetition.Difference> between(Map<String, String> stored, Map<String, String> now, String main) {
        List<Repetition.Difference> found = new ArrayList<>();
        for (String file : Stream.concat(
                        Stream.of(main),
                        Stream.concat(stored.keySet().stream(), now.keySet().stream())
                                .sorted())
                .distinct()
                .toList()) {
            String before = stored.get(file);
            String after = now.get(file);
            if (before == null || after == null) {
                found.add(new Repetition.Difference(
                        file, "the whole file", before == null ? null : "present", after == null ? null : "present"));
            } else if (!before.equals(after)) {
                List<Repetition.Difference> values = file.equals(main) ? values(file, before, after) : List.of();
                found.addAll(values.isEmpty() ? List.of(line(file, before, after)) : values);
            }
        }
        return found;
    }

    private static List<Repetition.Difference> values(String file, String before, String after) {
        try {
            return values(file, "", Json.RECORDS.readTree(before), Json.RECORDS.readTree(after))
                    .limit(MOST_VALUES)
                    .toList();
        } catch (JacksonException damaged) {
            return List.of();
        }
    }

    private static Stream<Repetition.Difference> values(String file, String pointer, JsonNode a, JsonNode b) {
        if (a.equals(b)) {
            return Stream.of();
        }
        if (a.isObject() && b.isObject()) {
            return Stream.concat(a.propertyNames().stream(), b.propertyNames().stream())
                    .distinct()
                    .flatMap(key -> values(file, pointer + "/" + key, a.path(key), b.path(key)));
        }
        if (a.isArray() && b.isArray()) {
            return IntStream.range(0, Math.max(a.size(), b.size()))
                    .boxed()
                    .flatMap(i -> values(file, pointer + "/" + i, a.path(i), b.path(i)));
        }
        return Stream.of(new Repetition.Difference(
                file,
                pointer,
                a.isMissingNode() ? null : excerpt(a.toString(), 0),
                b.isMissingNode() ? null : excerpt(b.toString(), 0)));
    }

    private static Repetition.Difference line(String file, String before, String after) {
        int at = Arrays.mismatch(before.toCharArray(), after.toCharArray());
        int from = Math.max(before.lastIndexOf('\n', at - 1) + 1, at - EXCERPT / 2);
        return new Repetition.Difference(
                file,
                "line " + (1 + before.chars().limit(at).filter(c -> c == '\n').count()),
                excerpt(before, from),
                excerpt(after, from));
    }

    private static String excerpt(String text, int from) {
        return text.substring(from, Math.min(text.length(), from + EXCERPT))
                .lines()
                .findFirst()
                .orElse("");
    }
}
