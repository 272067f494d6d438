/** A model's parameters: what may be set, what a user set, their priors, and the values that a fit tries. */
@NullMarked
package org.generalab.parameters;

import org.jspecify.annotations.NullMarked;
