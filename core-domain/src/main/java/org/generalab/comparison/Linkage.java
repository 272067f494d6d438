package org.generalab.comparison;

/** How the distance between two clusters follows from those between their members. */
public enum Linkage {
    /** The mean over all pairs of members (UPGMA), as in Pavel, Gluck and Henkle (1988). */
    AVERAGE,
    /** The largest. */
    COMPLETE,
    /** The smallest. */
    SINGLE
}
