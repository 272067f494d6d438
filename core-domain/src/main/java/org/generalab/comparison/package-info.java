/** Measures that treat people and models alike: distances, clustering, overlap, response profiles and learning curves. */
@NullMarked
package org.generalab.comparison;

import org.jspecify.annotations.NullMarked;
