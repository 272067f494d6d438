package org.generalab.experiment;

import java.util.Locale;
import java.util.Optional;

/** What happens on a trial. */
public enum Phase {
    /** An answer, then feedback. */
    TRAIN,
    /** The label is shown and no answer is given. */
    STUDY,
    /** An answer, and no feedback. */
    TEST;

    private final String label = name().toLowerCase(Locale.ROOT);

    public boolean teaches() {
        return this != TEST;
    }

    /** The word for it in a trials file. */
    public String label() {
        return label;
    }

    /** The phase with a label, in any letter case. */
    public static Optional<Phase> named(String label) {
        for (Phase phase : values()) {
            if (phase.label.equalsIgnoreCase(label)) {
                return Optional.of(phase);
            }
        }
        return Optional.empty();
    }
}
