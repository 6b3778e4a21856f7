/** Backtracking with three boolean arrays. */
@NullMarked
package org.nqueens.backtrackingarrays;

import org.jspecify.annotations.NullMarked;
