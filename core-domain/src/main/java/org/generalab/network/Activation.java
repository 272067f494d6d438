package org.generalab.network;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Calls {@link Unit#activate} so that the JIT compiles it on its own. Inlined into a layer's loop it makes all training a
 * tenth slower, and a handle held in a field is the one way to prevent inlining that needs no JVM flag.
 */
final class Activation {
    private static final MethodHandle ACTIVATE = find();

    private final MethodHandle handle;
    private final Unit unit;

    Activation(Unit unit) {
        this.handle = ACTIVATE;
        this.unit = unit;
    }

    private static MethodHandle find() {
        try {
            return MethodHandles.lookup()
                    .findVirtual(
                            Unit.class,
                            "activate",
                            MethodType.methodType(void.class, double[].class, double[].class, int.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Unit.activate", e);
        }
    }

    void apply(double[] a, double[] z, int n) {
        try {
            handle.invokeExact(unit, a, z, n);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
