package example;

import java.util.List;
import org.generalab.study.DataSource;
import org.generalab.testing.DataSourceContract;

class MajoritySourceTest implements DataSourceContract {
    @Override
    public DataSource source() {
        return new MajoritySource();
    }

    @Override
    public List<String> faulty() {
        return List.of("majority:4");
    }
}
