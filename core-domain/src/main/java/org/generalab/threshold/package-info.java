/** Networks of linear threshold units and minimal rules, found by search rather than by training. */
@NullMarked
package org.generalab.threshold;

import org.jspecify.annotations.NullMarked;
