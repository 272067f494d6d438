/** Every threshold network that solves a design. */
@NullMarked
package org.generalab.study.enumerate;

import org.jspecify.annotations.NullMarked;
