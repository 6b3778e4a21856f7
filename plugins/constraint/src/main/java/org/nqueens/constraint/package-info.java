/** The all-different model, on the Choco constraint solver. */
@NullMarked
package org.nqueens.constraint;

import org.jspecify.annotations.NullMarked;
