/** Documents, and their forms as one HTML file and as terminal text. */
@NullMarked
package org.generalab.report.page;

import org.jspecify.annotations.NullMarked;
