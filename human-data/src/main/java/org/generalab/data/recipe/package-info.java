/** Raw exports to trials, by a recipe of a few operations that compose. */
@NullMarked
package org.generalab.data.recipe;

import org.jspecify.annotations.NullMarked;
