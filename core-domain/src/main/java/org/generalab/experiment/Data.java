package org.generalab.experiment;

/** Whatever a data source can supply. */
public sealed interface Data permits Dataset, GroupMeans, Design, ProfileCounts {}
