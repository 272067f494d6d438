/** Use cases that describe one side alone: people's profiles, their clusters, or a model's population. */
@NullMarked
package org.generalab.study.describe;

import org.jspecify.annotations.NullMarked;
