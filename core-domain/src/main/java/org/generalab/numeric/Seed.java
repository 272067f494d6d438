package org.generalab.numeric;

/**
 * A random key. Every stream is derived from the user's seed by names and indices, never from the order of calls, so
 * results do not depend on threads or batch sizes.
 */
public record Seed(long value) {
    /** The key of one numbered part, such as a learner. */
    public Seed child(long index) {
        return new Seed(Draws.mix(Draws.mix(value + Draws.GOLDEN_GAMMA) + index * Draws.GOLDEN_GAMMA));
    }

    /** The key of one named part, such as a condition. */
    public Seed child(String name) {
        Seed seed = child(-1L - name.length());
        for (int i = 0; i < name.length(); i++) {
            seed = seed.child(name.charAt(i));
        }
        return seed;
    }

    /** Starts this key's stream of random numbers. */
    public Draws draws() {
        return new Draws(value);
    }
}
