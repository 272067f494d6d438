/** What every model shares: the model contract, schedules, populations, keyed seeds and lane arithmetic. */
@NullMarked
package org.generalab.learning;

import org.jspecify.annotations.NullMarked;
