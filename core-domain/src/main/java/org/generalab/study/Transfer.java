package org.generalab.study;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Condition;
import org.generalab.experiment.Dataset;
import org.generalab.experiment.Design;
import org.generalab.experiment.Stimulus;
import org.generalab.experiment.Text;

/**
 * The patterns that a user narrowed profiles to, as typed; none means all. They are separated by spaces, commas or
 * semicolons, and a graded pattern takes one number a feature.
 */
public record Transfer(List<String> typed) {
    public static final Transfer ALL = new Transfer(List.of());

    private static final Pattern TOKEN = Pattern.compile("[^\\s,;]+");

    /** Narrows each design to those of the patterns that it tests and does not train. Each must be one in some design. */
    public List<Design> narrow(List<Design> designs) {
        List<String> tokens = TOKEN.matcher(String.join(" ", typed))
                .results()
                .map(match -> match.group())
                .toList();
        if (tokens.isEmpty()) {
            return designs;
        }
        boolean[] used = new boolean[tokens.size()];
        List<Design> narrowed =
                designs.stream().map(design -> narrow(design, tokens, used)).toList();
        int width = width(designs.get(0));
        for (int i = 0; i < used.length; i++) {
            if (!used[i]) {
                throw new BadInput("--transfer "
                        + String.join(",", tokens.subList(i, Math.min(tokens.size(), i + width)))
                        + " is not a transfer pattern. It must be an untrained pattern that was tested: "
                        + Text.some(designs.get(0).untrained().stream()
                                .map(pattern -> "'" + pattern + "'")
                                .toList()) + ".");
            }
        }
        return narrowed;
    }

    public Design narrow(Design design) {
        return narrow(List.of(design)).get(0);
    }

    public List<Condition> conditions(Dataset data) {
        List<Condition> conditions = data.conditions();
        List<Design> designs = narrow(conditions.stream().map(Condition::design).toList());
        return IntStream.range(0, designs.size())
                .mapToObj(c -> conditions.get(c).with(designs.get(c)))
                .toList();
    }

    private static int width(Design design) {
        return design.isBits() ? 1 : design.features();
    }

    private static Design narrow(Design design, List<String> tokens, boolean[] used) {
        Map<String, Stimulus> byText =
                design.untrained().stream().collect(Collectors.toMap(Stimulus::toString, pattern -> pattern));
        Set<Stimulus> named = new LinkedHashSet<>();
        int width = width(design);
        for (int i = 0; i + width <= tokens.size(); i += width) {
            Stimulus pattern = byText.get(tokens.subList(i, i + width).stream()
                    .map(token -> design.isBits() || Text.number(token).isEmpty()
                            ? token
                            : Text.plain(Double.parseDouble(token)))
                    .collect(joining(",")));
            if (pattern != null) {
                named.add(pattern);
                Arrays.fill(used, i, i + width, true);
            }
        }
        return design.narrowedTo(List.copyOf(named));
    }
}
