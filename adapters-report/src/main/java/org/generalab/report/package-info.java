/** Turns each result into a document. */
@NullMarked
package org.generalab.report;

import org.jspecify.annotations.NullMarked;
