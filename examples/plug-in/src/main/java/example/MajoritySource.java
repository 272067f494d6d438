package example;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Design;
import org.generalab.experiment.Stimulus;
import org.generalab.study.DataSource;
import org.generalab.study.Input;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/** Designs named {@code majority:N}: a pattern of N bits is A when most of its bits are 1. */
@NullMarked
public final class MajoritySource implements DataSource {
    private static final String PREFIX = "majority:";

    @Override
    public boolean offers(String reference) {
        return reference.startsWith(PREFIX);
    }

    @Override
    public Input read(String reference, @Nullable String encoding) {
        if (!reference.matches(PREFIX + "[35]")) {
            throw new BadInput(reference + " is not a majority design. Use majority:3 or majority:5.");
        }
        int bits = Integer.parseInt(reference.substring(PREFIX.length()));
        List<Design.Item> items = IntStream.range(0, 1 << bits)
                .mapToObj(p -> new Design.Item(Stimulus.ofBits(p, bits), 2 * Integer.bitCount(p) > bits ? 0 : 1))
                .toList();
        Design design = Design.of(List.of("A", "B"), items, List.of());
        return new Input(design, Input.Origin.of(reference, reference.getBytes(StandardCharsets.UTF_8)));
    }

    @Override
    public Map<String, String> catalogue() {
        return Map.of(PREFIX + 3, "Design: the majority of 3 bits", PREFIX + 5, "Design: the majority of 5 bits");
    }
}
