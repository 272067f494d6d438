package org.generalab.study;

import java.util.Map;

/** Where long work keeps its finished units, so that a run that was interrupted need not do them again. */
public interface Journal {
    /** Keeps nothing. */
    Journal NONE = new Journal() {
        @Override
        public <T> Map<Integer, T> recall(String stage, Class<T> type) {
            return Map.of();
        }

        @Override
        public void keep(String stage, int unit, Record result) {}
    };

    /** The finished units of a stage, by their numbers, exactly as they were kept. */
    <T> Map<Integer, T> recall(String stage, Class<T> type);

    void keep(String stage, int unit, Record result);
}
