package planted.report;

import com.google.inject.Injector;

/** Sees what an adapter may not, on purpose. */
public record Nosy(planted.misc.Stray stray, Injector injector) {}
