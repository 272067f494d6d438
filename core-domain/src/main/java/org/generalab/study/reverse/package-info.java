/** Reversed learning for each person, and training from the weights that it finds. */
@NullMarked
package org.generalab.study.reverse;

import org.jspecify.annotations.NullMarked;
