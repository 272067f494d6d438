/** The field's models of categorization. A parameter that the user leaves open is drawn from its prior for each learner. */
@NullMarked
package org.generalab.cognitive;

import org.jspecify.annotations.NullMarked;
