package org.generalab.study;

/** What a use case returns: a record of records that holds no time, path, thread count or NaN. */
public interface Result {}
