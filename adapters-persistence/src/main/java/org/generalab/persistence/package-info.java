/** Run folders: the manifest, the result and its tidy tables. */
@NullMarked
package org.generalab.persistence;

import org.jspecify.annotations.NullMarked;
