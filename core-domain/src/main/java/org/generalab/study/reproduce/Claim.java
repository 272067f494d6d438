package org.generalab.study.reproduce;

import org.jspecify.annotations.Nullable;

/**
 * One claim of a paper.
 *
 * @param paper what the paper says
 * @param test what has to be true of our results for it to hold
 * @param ours what we find, or why it cannot be tested
 * @param holds null where it cannot be tested
 */
public record Claim(
        String id,
        String paper,
        String test,
        String ours,
        @Nullable Boolean holds) {}
