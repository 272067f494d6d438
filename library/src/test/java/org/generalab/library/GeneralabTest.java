package org.generalab.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.generalab.experiment.BadInput;
import org.generalab.study.Input;
import org.generalab.study.compare.Compare;
import org.generalab.study.compare.Comparison;
import org.junit.jupiter.api.Test;

class GeneralabTest {
    @Test
    void comparesAndReportsWithoutTheCommandLine() {
        Generalab generalab = new Generalab(2);
        Input data = generalab.read("medin1982");
        Compare.Request request = Compare.Request.of("prototype", "gcm");
        Comparison result = new Compare(generalab.lab()).run(data, request);
        assertThat(result.conditions().get(0).models())
                .extracting(Comparison.Score::name)
                .containsExactly("gcm", "prototype");
        assertThat(Generalab.json(result))
                .isEqualTo(Generalab.json(new Compare(new Generalab(1).lab()).run(data, request)));
        assertThat(Generalab.report(result, request.seed(), data))
                .contains("<svg", data.origin().sha256())
                .doesNotContain("To repeat it");
        assertThatThrownBy(() -> Class.forName("com.google.inject.Guice")).isInstanceOf(ClassNotFoundException.class);
    }

    @Test
    void refusesWhatItCannotFind() {
        assertThatThrownBy(() -> new Generalab().read("absent.csv"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("absent.csv");
    }
}
