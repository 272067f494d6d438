/** The two papers, rerun claim by claim. */
@NullMarked
package org.generalab.study.reproduce;

import org.jspecify.annotations.NullMarked;
