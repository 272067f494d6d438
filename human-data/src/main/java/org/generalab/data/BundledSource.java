package org.generalab.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.ByteSource;
import com.google.common.io.Resources;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.generalab.data.table.Sheets;
import org.generalab.study.DataSource;
import org.generalab.study.Input;
import org.jspecify.annotations.Nullable;

/** Published group means and classic designs. */
public final class BundledSource implements DataSource {
    private record Entry(String summary, String citation) {}

    private static final String SHJ =
            "Shepard, R. N., Hovland, C. I., & Jenkins, H. M. (1961). Learning and memorization of classifications. Psychological Monographs, 75(13), 1-42.";
    private static final String PARITY = "Minsky, M., & Papert, S. (1969). Perceptrons. MIT Press.";
    private static final Map<String, Entry> ENTRIES = Map.ofEntries(
            Map.entry(
                    "medin1982",
                    new Entry(
                            "Group means and design: correlated symptoms, 4 bits",
                            "Medin, D. L., Altom, M. W., Edelson, S. M., & Freko, D. (1982). Correlated symptoms and simulated medical classification. Journal of Experimental Psychology: Learning, Memory, and Cognition, 8(1), 37-50. Experiment 4, Table 3.")),
            Map.entry(
                    "five-four",
                    new Entry(
                            "Group means and design: the 5-4 structure, 4 bits, two experiments",
                            "Medin, D. L., & Schaffer, M. M. (1978). Context theory of classification learning. Psychological Review, 85, 207-238. Experiments 2 and 3, Tables 1 and 4; the entry 16A of Table 4 is read as 16B.")),
            Map.entry("shj1", new Entry("Design: type I, one feature decides", SHJ)),
            Map.entry("shj2", new Entry("Design: type II, exclusive-or of two features", SHJ)),
            Map.entry("shj3", new Entry("Design: type III, a rule with exceptions", SHJ)),
            Map.entry("shj4", new Entry("Design: type IV, family resemblance", SHJ)),
            Map.entry("shj5", new Entry("Design: type V, a rule with exceptions", SHJ)),
            Map.entry("shj6", new Entry("Design: type VI, parity", SHJ)),
            Map.entry("xor", new Entry("Design: exclusive-or of 2 bits", PARITY)),
            Map.entry("parity3", new Entry("Design: parity of 3 bits", PARITY)),
            Map.entry("parity4", new Entry("Design: parity of 4 bits", PARITY)));

    @Override
    public boolean offers(String reference) {
        return ENTRIES.containsKey(reference);
    }

    @Override
    public Input read(String reference, @Nullable String encoding) {
        ByteSource bytes = Resources.asByteSource(Resources.getResource(BundledSource.class, reference + ".csv"));
        return Formats.read(
                reference,
                bytes,
                List.of(Sheets.delimited(reference, bytes.asCharSource(UTF_8), false)),
                requireNonNull(ENTRIES.get(reference)).citation());
    }

    @Override
    public Map<String, String> catalogue() {
        return ENTRIES.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().summary()));
    }
}
