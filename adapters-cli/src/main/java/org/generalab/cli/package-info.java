/** The commands, and the composition root. */
@NullMarked
package org.generalab.cli;

import org.jspecify.annotations.NullMarked;
