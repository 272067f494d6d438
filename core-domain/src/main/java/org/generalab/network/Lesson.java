package org.generalab.network;

import org.generalab.learning.Order;

/**
 * One phase of training. An epoch presents every row once, so a repeated row is a more frequent pattern.
 *
 * @param inputs one row a pattern
 * @param targets one row a pattern, one column an output
 */
public record Lesson(double[][] inputs, double[][] targets, Order order, Stop stop) {
    public Lesson {
        if (inputs.length == 0 || inputs.length != targets.length) {
            throw new IllegalArgumentException("A lesson needs a target for each of at least one pattern");
        }
    }

    public int patterns() {
        return inputs.length;
    }
}
