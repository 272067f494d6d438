/** Files as rows of text, whatever they mean. */
@NullMarked
package org.generalab.data.table;

import org.jspecify.annotations.NullMarked;
