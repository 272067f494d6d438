package org.generalab.cli;

import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import com.google.inject.multibindings.Multibinder;
import java.util.List;
import java.util.Set;
import org.generalab.learning.Model;
import org.generalab.persistence.RunFolders;
import org.generalab.study.DataSource;
import org.generalab.study.Journal;
import org.generalab.study.Lab;
import org.generalab.study.Progress;
import org.generalab.study.Sources;
import org.generalab.study.Workers;
import org.generalab.study.run.RunStore;

/** The composition root. Built-in models and data sources come in by the same door as anyone else's. */
final class Wiring extends AbstractModule {
    private final Workers workers;
    private final Progress progress;

    private final List<Model> models = Plugins.load(Model.class);
    private final List<DataSource> sources = Plugins.load(DataSource.class);

    private Wiring(Workers workers, Progress progress) {
        this.workers = workers;
        this.progress = progress;
    }

    static Injector injector(Workers workers, Progress progress) {
        System.setProperty("guice_bytecode_gen_option", "DISABLED"); // it warns on JDK 25, and is slower to start
        System.setProperty("guice_include_stack_traces", "OFF");
        return Guice.createInjector(new Wiring(workers, progress));
    }

    @Override
    protected void configure() {
        bindAll(Model.class, models);
        bindAll(DataSource.class, sources);
        bind(RunStore.class).to(RunFolders.class);
    }

    private <T> void bindAll(Class<T> port, List<T> services) {
        Multibinder<T> found = Multibinder.newSetBinder(binder(), port);
        services.forEach(service -> found.addBinding().toInstance(service));
    }

    @Provides
    @Singleton
    Lab lab(Set<Model> models) {
        return new Lab(List.copyOf(models), workers, progress, Journal.NONE);
    }

    @Provides
    @Singleton
    Sources sources(Set<DataSource> sources) {
        return new Sources(sources);
    }
}
