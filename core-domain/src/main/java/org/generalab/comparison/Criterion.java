package org.generalab.comparison;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.generalab.experiment.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * A learning criterion: at least {@code correct} of {@code window} consecutive answers right. Where the two are equal
 * it is a streak. A missed answer is not right.
 */
public record Criterion(int correct, int window) {
    /** For experiments whose training did not stop at a criterion. */
    public static final Criterion USUAL = new Criterion(16, 20);

    private static final Pattern FORM = Pattern.compile("(\\d{1,6})(?:/(\\d{1,6}))?");
    private static final int LONGEST_INFERRED = 64;
    /** Experiments check their criterion as rarely as once a block. */
    private static final int LONGEST_LAG = 32;

    public Criterion {
        if (correct < 1 || correct > window) {
            throw new BadInput("A criterion of " + correct + " right out of " + window + " cannot be used.");
        }
    }

    /** Reads "32" as a streak, and "16/20" as an accuracy. */
    public static Criterion parse(String text) {
        Matcher form = FORM.matcher(text.strip());
        if (!form.matches()) {
            throw new BadInput(
                    "--criterion " + text + " is neither a streak, such as 32, nor an accuracy, such as 16/20.");
        }
        return new Criterion(
                Integer.parseInt(form.group(1)), Integer.parseInt(form.group(form.group(2) == null ? 1 : 2)));
    }

    /** The criterion that best explains why these runs of answers ended early, if any does. */
    static @Nullable Criterion explaining(List<boolean[]> runs) {
        Criterion best = null;
        long bestScore = 0;
        for (int window = LONGEST_INFERRED; window >= 4 && runs.size() >= 2; window--) {
            for (int correct = window; correct >= 0.7 * window; correct--) {
                Criterion candidate = new Criterion(correct, window);
                long score = candidate.explains(runs);
                if (score > bestScore) {
                    best = candidate;
                    bestScore = score;
                }
            }
        }
        return best;
    }

    /**
     * 0 unless four in five of the runs end soon after first meeting this criterion. Otherwise higher the more runs do,
     * and then the sooner.
     */
    long explains(List<boolean[]> runs) {
        int[] lags = runs.stream()
                .filter(this::holdsAtEnd)
                .mapToInt(run -> run.length - firstMet(run))
                .filter(lag -> lag < LONGEST_LAG)
                .toArray();
        return lags.length < 0.8 * runs.size()
                ? 0
                : (long) lags.length * LONGEST_LAG * runs.size()
                        - Arrays.stream(lags).sum();
    }

    /** The number of answers after which it is first met, or -1. */
    public int firstMet(boolean[] right) {
        int count = 0;
        for (int t = 0; t < right.length; t++) {
            count += (right[t] ? 1 : 0) - (t >= window && right[t - window] ? 1 : 0);
            if (t + 1 >= window && count >= correct) {
                return t + 1;
            }
        }
        return -1;
    }

    /** A streak may come at any time. An accuracy must hold at the end, since a long run of guesses reaches it by luck. */
    public boolean metBy(boolean[] right) {
        return correct == window ? firstMet(right) >= 0 : holdsAtEnd(right);
    }

    private boolean holdsAtEnd(boolean[] right) {
        int count = 0;
        for (int t = Math.max(0, right.length - window); t < right.length; t++) {
            count += right[t] ? 1 : 0;
        }
        return right.length >= window && count >= correct;
    }

    @Override
    public String toString() {
        return correct == window ? correct + " right in a row" : correct + " of the last " + window + " right";
    }
}
