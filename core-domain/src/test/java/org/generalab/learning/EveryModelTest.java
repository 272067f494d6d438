package org.generalab.learning;

import java.util.List;
import org.generalab.experiment.Design;
import org.generalab.testing.Fixtures;
import org.generalab.testing.ModelContract;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource("names")
record EveryModelTest(String name) implements ModelContract {
    static List<String> names() {
        return Fixtures.lab().models().stream().map(Model::name).toList();
    }

    @Override
    public Model model() {
        return Fixtures.lab().choose(name).model();
    }

    @Override
    public Design design() {
        return name.equals("minimal-network") ? Fixtures.MEDIN : ModelContract.super.design();
    }
}
