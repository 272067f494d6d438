package example;

import org.generalab.learning.Model;
import org.generalab.testing.ModelContract;

class NearestNeighbourTest implements ModelContract {
    @Override
    public Model model() {
        return new NearestNeighbour();
    }
}
