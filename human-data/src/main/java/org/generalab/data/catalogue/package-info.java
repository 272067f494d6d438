/** Public data sets, fetched from their authors. */
@NullMarked
package org.generalab.data.catalogue;

import org.jspecify.annotations.NullMarked;
