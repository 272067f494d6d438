package org.generalab.learning;

/** The order of patterns within an epoch. */
public enum Order {
    /** Drawn afresh for every learner and epoch. */
    SHUFFLED,
    /** As the design lists them. */
    FIXED;

    String describe() {
        return this == SHUFFLED ? "on shuffled epochs" : "on epochs in a fixed order";
    }
}
