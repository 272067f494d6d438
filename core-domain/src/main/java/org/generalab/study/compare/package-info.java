/** The main job: people against models, in categorization. */
@NullMarked
package org.generalab.study.compare;

import org.jspecify.annotations.NullMarked;
