/** Backtracking over half of the first row, with mirror images for the rest. */
@NullMarked
package org.nqueens.symmetry;

import org.jspecify.annotations.NullMarked;
