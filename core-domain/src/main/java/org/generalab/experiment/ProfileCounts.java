package org.generalab.experiment;

import java.util.List;

/** Generalization profiles without the trials behind them. */
public record ProfileCounts(List<Entry> entries) implements Data {
    /** A profile, a name for those who gave it (may be empty), and how many they are. */
    public record Entry(Profile profile, String label, int count) {}

    public ProfileCounts {
        entries = List.copyOf(entries);
    }
}
