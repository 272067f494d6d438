/** Arithmetic across learners, and keyed random numbers, with the same bits on every JVM. */
@NullMarked
package org.generalab.numeric;

import org.jspecify.annotations.NullMarked;
