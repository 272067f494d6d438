/** Reversed learning (Pavel, Gluck and Henkle 1988), its controls, and the search for optimal initial states. */
@NullMarked
package org.generalab.reversed;

import org.jspecify.annotations.NullMarked;
