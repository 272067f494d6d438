package org.generalab.experiment;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The share of answers that went to each category, where the individuals' answers are not known. */
public record GroupMeans(List<Group> groups) implements Data {
    /** One condition. */
    public record Group(String name, Design design, Map<Stimulus, Shares> shares) {}

    /**
     * The answers to one pattern.
     *
     * @param byCategory in the order of the design's categories
     * @param observations how many answers the shares rest on, if known
     */
    public record Shares(List<Double> byCategory, @Nullable Integer observations) {}

    public GroupMeans {
        groups = List.copyOf(groups);
    }
}
