/** Fitting models to people, and choosing among them. */
@NullMarked
package org.generalab.study.fit;

import org.jspecify.annotations.NullMarked;
