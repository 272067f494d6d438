/** Timings beside other tools. Not shipped. */
@NullMarked
package org.generalab.benchmarks;

import org.jspecify.annotations.NullMarked;
