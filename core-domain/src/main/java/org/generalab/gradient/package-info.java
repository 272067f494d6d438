/** Generalization gradients along one dimension: their measures, the networks that produce them, and fits to people's. */
@NullMarked
package org.generalab.gradient;

import org.jspecify.annotations.NullMarked;
