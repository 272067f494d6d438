/** Simulated participants, and what they show about an experiment: recovery and planning. */
@NullMarked
package org.generalab.study.simulate;

import org.jspecify.annotations.NullMarked;
