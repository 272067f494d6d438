package org.generalab.parameters;

import java.util.Map;

/** Values for a model's free parameters, by name. A list such as attention has several. */
public record Values(Map<String, double[]> byName) {
    public static final Values NONE = new Values(Map.of());
}
