/** Feed-forward networks of logistic or value units, and the one trainer that trains them. */
@NullMarked
package org.generalab.network;

import org.jspecify.annotations.NullMarked;
