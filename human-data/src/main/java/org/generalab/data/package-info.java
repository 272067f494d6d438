/** Data sources: our own file formats, and the published figures and designs that are bundled. */
@NullMarked
package org.generalab.data;

import org.jspecify.annotations.NullMarked;
