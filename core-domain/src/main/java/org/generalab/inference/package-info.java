/** One likelihood for every model, and what follows from it. */
@NullMarked
package org.generalab.inference;

import org.jspecify.annotations.NullMarked;
