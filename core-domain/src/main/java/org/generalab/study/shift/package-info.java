/** Gradients along one dimension: networks' over the course of training, and people's against them. */
@NullMarked
package org.generalab.study.shift;

import org.jspecify.annotations.NullMarked;
