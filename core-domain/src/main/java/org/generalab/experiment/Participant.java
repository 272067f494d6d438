package org.generalab.experiment;

import java.util.List;
import java.util.Locale;

/** One person's trials in one condition, in the order they happened. */
public record Participant(String id, String condition, List<Trial> trials) {
    /** How the id of a participant who is a model's output begins. */
    public static final String SIMULATED = "simulated";

    public Participant {
        trials = List.copyOf(trials);
    }

    /** The test trials after the last trial that teaches. */
    public List<Trial> finalTest() {
        int start = trials.size();
        while (start > 0 && !trials.get(start - 1).phase().teaches()) {
            start--;
        }
        return trials.subList(start, trials.size());
    }

    public boolean tested() {
        return !trials.isEmpty() && !trials.get(trials.size() - 1).phase().teaches();
    }

    public boolean simulated() {
        return id.toLowerCase(Locale.ROOT).startsWith(SIMULATED);
    }
}
