package example;

import org.generalab.library.Generalab;
import org.generalab.study.Input;
import org.generalab.study.compare.Compare;
import org.generalab.study.compare.Comparison;

/** Ranks three models on a file or a named data set. */
public final class RankModels {
    private RankModels() {}

    public static void main(String[] arguments) {
        Generalab generalab = new Generalab();
        Input data = generalab.read(arguments.length > 0 ? arguments[0] : "medin1982");
        Comparison result = new Compare(generalab.lab()).run(data, Compare.Request.of("network", "gcm", "prototype"));
        for (Comparison.Group condition : result.conditions()) {
            for (Comparison.Score model : condition.models()) {
                System.out.printf("%s  %-10s RMSE %.3f%n", condition.name(), model.name(), model.rmse());
            }
        }
    }
}
