package org.generalab.learning;

/** How one learner's training ended. */
public enum Ending {
    /** It reached its criterion, or finished a training of fixed length. */
    FINISHED,
    /** It ran out of trials before its criterion. */
    NEVER_REACHED_CRITERION,
    /** Its weights overflowed. */
    DIVERGED
}
