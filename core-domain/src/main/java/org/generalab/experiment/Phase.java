package org.generalab.experiment;

/** What happens on a trial. */
public enum Phase {
    /** An answer, then feedback. */
    TRAIN,
    /** The label is shown and no answer is given. */
    STUDY,
    /** An answer, and no feedback. */
    TEST;

    public boolean teaches() {
        return this != TEST;
    }
}
