package org.generalab.study.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.generalab.study.Input;

/**
 * What it takes to repeat a run.
 *
 * @param arguments the command line, less the options that cannot change a result
 * @param settings every option's value, defaults included
 */
public record Manifest(
        String productVersion,
        List<String> arguments,
        long seed,
        Map<String, String> settings,
        List<Input.Origin> inputs) {
    /** How a later run of the same arguments started from something else, in words. Inputs that it had not yet read do not count. */
    public List<String> changesIn(Manifest later) {
        List<String> changes = new ArrayList<>();
        if (!productVersion.equals(later.productVersion)) {
            changes.add("It was run with Generalab " + productVersion + ", and this is " + later.productVersion + ".");
        }
        changes.addAll(changedInputs(later));
        return changes;
    }

    /** The same, for the inputs alone. */
    public List<String> changedInputs(Manifest later) {
        List<String> changes = new ArrayList<>();
        for (int i = 0; i < Math.min(inputs.size(), later.inputs.size()); i++) {
            if (!inputs.get(i).sha256().equals(later.inputs.get(i).sha256())) {
                changes.add(inputs.get(i).reference() + " has changed since it was read.");
            }
        }
        return changes;
    }
}
