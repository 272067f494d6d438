/** The way in for Java programs. Start at {@link org.generalab.library.Generalab}. */
@NullMarked
package org.generalab.library;

import org.jspecify.annotations.NullMarked;
