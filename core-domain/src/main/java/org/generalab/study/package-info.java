/** The ports that use cases need, and what they share. Each family of use cases has a package below this one. */
@NullMarked
package org.generalab.study;

import org.jspecify.annotations.NullMarked;
