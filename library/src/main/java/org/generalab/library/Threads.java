package org.generalab.library;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.generalab.experiment.BadInput;
import org.generalab.study.Workers;

/** Runs jobs on a pool, a few ahead of the collector, so that finished results do not pile up. */
public record Threads(int count) implements Workers {
    private static final int MOST = 1024;
    private static final int JOBS_AHEAD = 8;

    public Threads {
        if (count < 1 || count > MOST) {
            throw new BadInput("--threads must be from 1 to " + MOST + ".");
        }
    }

    @Override
    public <T> void run(List<Supplier<T>> jobs, Consumer<T> collector) {
        if (count == 1 || jobs.size() == 1) {
            SERIAL.run(jobs, collector);
            return;
        }
        ExecutorService pool = Executors.newFixedThreadPool(count);
        try {
            Deque<Future<T>> pending = new ArrayDeque<>();
            for (Iterator<Supplier<T>> next = jobs.iterator(); next.hasNext() || !pending.isEmpty(); ) {
                while (next.hasNext() && pending.size() < JOBS_AHEAD * count) {
                    pending.add(pool.submit(next.next()::get));
                }
                collector.accept(pending.remove().get());
            }
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
            throw new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
        }
    }
}
