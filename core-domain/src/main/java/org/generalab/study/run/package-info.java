/** Stored runs: what it takes to repeat one, the port that keeps them, and how a repetition differs. */
@NullMarked
package org.generalab.study.run;

import org.jspecify.annotations.NullMarked;
