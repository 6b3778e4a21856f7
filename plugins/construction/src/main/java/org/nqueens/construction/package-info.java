/** The closed-form placement for plain boards. */
@NullMarked
package org.nqueens.construction;

import org.jspecify.annotations.NullMarked;
