package org.generalab.data.recipe;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Text;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** One part of a recipe, which knows its line. Every scalar is text, so 0011 and no stay what they are. */
record Yaml(String file, Node node) {
    static final int MOST_CHARACTERS = 1_000_000;
    static final int MOST_NESTING = 20;

    static Yaml parse(String file, String text) {
        LoadSettings settings =
                LoadSettings.builder().setCodePointLimit(MOST_CHARACTERS).build();
        try {
            int depth = 0;
            for (Event event : new Parse(settings).parseString(text)) {
                depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
                if (depth > MOST_NESTING || event.getEventId() == Event.ID.Alias) {
                    throw new BadInput(
                            file + ", line "
                                    + (event.getStartMark().orElseThrow().getLine() + 1) + ": a recipe may nest "
                                    + MOST_NESTING
                                    + " deep, and has no aliases. Put quotes around text that starts with *, and name shared values under 'let'.");
                }
            }
            return new Yaml(
                    file,
                    new Compose(settings)
                            .composeString(text)
                            .orElseThrow(() -> new BadInput(file + ", line 1: the recipe is empty.")));
        } catch (MarkedYamlEngineException e) {
            throw new BadInput(
                    file + ", line "
                            + e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1)
                            + ": this is not valid YAML (" + e.getProblem()
                            + "). Put quotes around text that holds any of : , [ ] { } @ * #",
                    e);
        } catch (YamlEngineException e) {
            throw new BadInput(file + " is not a valid recipe: " + e.getMessage(), e);
        }
    }

    String place() {
        return file + ", line " + (node.getStartMark().orElseThrow().getLine() + 1);
    }

    BadInput fault(String problem) {
        return new BadInput(place() + ": " + problem);
    }

    boolean isText() {
        return node instanceof ScalarNode;
    }

    boolean isMap() {
        return node instanceof MappingNode;
    }

    String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw fault("a single value belongs here, not a list or a map. Text with braces or brackets needs quotes.");
        }
        if (scalar.getValue().equals("?")) {
            throw fault("this question is still open. Replace the ? with your answer.");
        }
        return scalar.getValue();
    }

    /** Its text, which must be one of some words. */
    String oneOf(Collection<String> words) {
        if (!words.contains(text())) {
            throw fault("'" + text() + "' must be one of: " + String.join(", ", new TreeSet<>(words)) + ".");
        }
        return text();
    }

    int whole(int least, int most) {
        double value = Text.number(text()).orElse(Double.NaN);
        if (!(value >= least && value <= most) || value != (int) value) {
            throw fault("this must be a whole number from " + least + " to " + most + ".");
        }
        return (int) value;
    }

    Pattern pattern() {
        try {
            return Pattern.compile(text());
        } catch (PatternSyntaxException e) {
            throw fault("this is not a valid regular expression: " + e.getDescription() + ".");
        }
    }

    /** A list's items; anything else is a list of one. */
    List<Yaml> items() {
        return node instanceof SequenceNode list
                ? list.getValue().stream().map(item -> new Yaml(file, item)).toList()
                : List.of(this);
    }

    List<String> texts() {
        return items().stream().map(Yaml::text).toList();
    }

    /** A map's entries, in order. */
    Map<String, Yaml> entries() {
        if (!(node instanceof MappingNode map)) {
            throw fault("keys and values belong here, as in {key: value}.");
        }
        Map<String, Yaml> entries = new LinkedHashMap<>();
        for (NodeTuple entry : map.getValue()) {
            Yaml key = new Yaml(file, entry.getKeyNode());
            if (entries.put(key.text(), new Yaml(file, entry.getValueNode())) != null) {
                throw key.fault("'" + key.text() + "' is given twice.");
            }
        }
        return entries;
    }

    /** A map's entries, whose keys must be among those allowed. */
    Map<String, Yaml> entries(Collection<String> allowed) {
        Map<String, Yaml> entries = entries();
        for (NodeTuple entry : ((MappingNode) node).getValue()) {
            Yaml key = new Yaml(file, entry.getKeyNode());
            if (!allowed.contains(key.text())) {
                throw key.fault(
                        "unknown key '" + key.text() + "'. The keys here are: " + String.join(", ", allowed) + ".");
            }
        }
        return entries;
    }

    Yaml require(String key) {
        Yaml value = entries().get(key);
        if (value == null) {
            throw fault("'" + key + "' is missing here.");
        }
        return value;
    }
}
