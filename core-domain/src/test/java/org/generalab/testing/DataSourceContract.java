package org.generalab.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.ServiceLoader;
import org.generalab.experiment.BadInput;
import org.generalab.experiment.Stimulus;
import org.generalab.study.DataSource;
import org.generalab.study.Input;
import org.junit.jupiter.api.Test;

/** What every data source must do. A JUnit test class implements this, and inherits the tests. */
public interface DataSourceContract {
    DataSource source();

    /** References that it can read; by default, all that it lists. */
    default List<String> references() {
        return List.copyOf(source().catalogue().keySet());
    }

    /** References that it offers but must refuse. */
    default List<String> faulty() {
        return List.of();
    }

    @Test
    default void isFoundByServiceLoader() {
        assertThat(ServiceLoader.load(DataSource.class).stream().<Class<?>>map(ServiceLoader.Provider::type))
                .contains(source().getClass());
    }

    @Test
    default void offersItsOwnReferencesAndLeavesOthersAlone() {
        assertThat(references()).isNotEmpty().allMatch(source()::offers);
        assertThat(List.of("no such thing.csv", "", "\u0000")).noneMatch(source()::offers);
    }

    @Test
    default void readsTheSameDataEveryTimeAndSaysWhereTheyCameFrom() {
        for (String reference : references()) {
            Input input = source().read(reference, null);
            assertThat(source().read(reference, null))
                    .usingRecursiveComparison()
                    .withEqualsForType(Stimulus::equals, Stimulus.class)
                    .isEqualTo(input);
            assertThat(input.origin().reference()).isEqualTo(reference);
            assertThat(input.origin().sha256()).matches("[0-9a-f]{64}");
        }
    }

    @Test
    default void refusesFaultyDataByName() {
        faulty().forEach(reference -> assertThatThrownBy(() -> source().read(reference, null))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reference));
    }
}
