package org.generalab.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PublicTypesTest {
    private static final Pattern PUBLIC_TYPE = Pattern.compile(
            "(\\*/)?\\s*^ *(?:@\\w+(?:\\((?s:.*?)\\))?\\s+)*public (?:\\w+ )*(?:class|record|enum|interface) (\\w+)",
            Pattern.MULTILINE);

    private static List<String> undocumented(String source) {
        return PUBLIC_TYPE
                .matcher(source.replaceAll("@Override", ""))
                .results()
                .filter(type -> type.group(1) == null)
                .map(type -> type.group(2))
                .toList();
    }

    @Test
    void haveJavadoc() throws IOException {
        assertThat(undocumented("/** One. */\n@Marked\npublic final class One {\n    public record Two() {}\n}"))
                .containsExactly("Two");
        try (Stream<Path> all = Files.walk(Path.of(".."))) {
            assertThat(all.filter(file -> file.toString().replace('\\', '/').matches(".*/src/main/java/.*\\.java"))
                            .toList())
                    .hasSizeGreaterThan(200)
                    .allSatisfy(file -> assertThat(undocumented(Files.readString(file)))
                            .as(file.toString())
                            .isEmpty());
        }
    }
}
