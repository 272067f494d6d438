package org.generalab.study;

/** Hears how far a stage of work has come. */
@FunctionalInterface
public interface Progress {
    Progress SILENT = (stage, done, total) -> {};

    void report(String stage, int done, int total);
}
