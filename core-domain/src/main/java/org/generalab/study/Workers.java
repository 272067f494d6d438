package org.generalab.study;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs independent jobs, on as many threads as it likes. */
public interface Workers {
    /** One job after another on the calling thread. */
    Workers SERIAL = new Workers() {
        @Override
        public <T> void run(List<Supplier<T>> jobs, Consumer<T> collector) {
            jobs.forEach(job -> collector.accept(job.get()));
        }
    };

    /** Hands each job's result to the collector on the calling thread and in the jobs' order, so sums never depend on timing. */
    <T> void run(List<Supplier<T>> jobs, Consumer<T> collector);
}
