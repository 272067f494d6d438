package org.generalab.persistence;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.nio.file.Path;
import org.generalab.comparison.Tree;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Profile;
import org.generalab.experiment.Stimulus;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.std.ToStringSerializer;

/** Results as JSON, with the same bytes on every JDK and system. */
public final class Json {
    /** Records become objects of their components, in order; stimuli and profiles become text. */
    static final JsonMapper RECORDS = JsonMapper.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
            .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(
                    DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .addModule(new SimpleModule()
                    .addSerializer(Stimulus.class, ToStringSerializer.instance)
                    .addSerializer(Profile.class, ToStringSerializer.instance))
            .build();

    private static final JsonMapper OUTPUT =
            RECORDS.rebuild().addMixIn(Tree.Merge.class, AsArray.class).build();

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    private interface AsArray {}

    private Json() {}

    public static String text(Object value) {
        Separators separators = Separators.createDefaultInstance()
                .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("")
                .withObjectEmptySeparator("");
        DefaultPrettyPrinter printer =
                new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return OUTPUT.writer().with(printer).writeValueAsString(value) + "\n";
    }

    /** The error for a file that is not what its name says. */
    static BadInput invalid(Path file, String kind, JacksonException e) {
        return new BadInput(
                file
                        + (e.getLocation() == null || e.getLocation().getLineNr() < 1
                                ? ""
                                : ", line " + e.getLocation().getLineNr())
                        + ": this is not a valid " + kind + ". " + e.getOriginalMessage(),
                e);
    }
}
