package org.generalab.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Set;
import java.util.TreeSet;
import org.generalab.data.FileSource;
import org.generalab.experiment.Design;
import org.generalab.persistence.RunFolders;
import org.generalab.report.Reports;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/")
                    && !location.contains("-tests.jar")
                    && !location.contains("/report/template/"))
            .importPackages("org.generalab");

    static Set<String> rules() {
        return new TreeSet<>(Rules.of("").keySet());
    }

    @ParameterizedTest
    @MethodSource("rules")
    void theProductKeeps(String rule) {
        assertThat(PRODUCT.contain(Design.class)
                        && PRODUCT.contain(FileSource.class)
                        && PRODUCT.contain(RunFolders.class)
                        && PRODUCT.contain(Reports.class))
                .isTrue();
        Rules.of("org.generalab").get(rule).check(PRODUCT);
    }

    @ParameterizedTest
    @MethodSource("rules")
    void plantedCodeBreaks(String rule) {
        assertThat(Rules.of("planted")
                        .get(rule)
                        .evaluate(new ClassFileImporter().importPackages("planted"))
                        .getFailureReport()
                        .getDetails())
                .isNotEmpty();
    }
}
