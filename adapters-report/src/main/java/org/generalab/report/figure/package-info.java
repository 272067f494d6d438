/** Figures as SVG, with the same bytes every time and no need of fonts or a display. */
@NullMarked
package org.generalab.report.figure;

import org.jspecify.annotations.NullMarked;
