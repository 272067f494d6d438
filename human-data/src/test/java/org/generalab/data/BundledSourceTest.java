package org.generalab.data;

import org.generalab.study.DataSource;
import org.generalab.testing.DataSourceContract;

class BundledSourceTest implements DataSourceContract {
    @Override
    public DataSource source() {
        return new BundledSource();
    }
}
