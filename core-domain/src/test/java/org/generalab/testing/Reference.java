package org.generalab.testing;

import java.util.Arrays;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Outputs of independent implementations. Each file names the tool behind it. */
public final class Reference {
    private Reference() {}

    public static JsonNode read(String name) {
        return new JsonMapper().readTree(Reference.class.getResourceAsStream("/reference/" + name + ".json"));
    }

    public static Stream<JsonNode> cases(String name) {
        return read(name).get("cases").valueStream();
    }

    /** Every number under a node, in order. */
    public static double[] numbers(JsonNode node) {
        return node.isNumber()
                ? new double[] {node.asDouble()}
                : node.valueStream()
                        .flatMapToDouble(child -> Arrays.stream(numbers(child)))
                        .toArray();
    }

    public static double[][] rows(JsonNode node) {
        return node.valueStream().map(Reference::numbers).toArray(double[][]::new);
    }
}
