/** Backtracking with three machine words. */
@NullMarked
package org.nqueens.bitmask;

import org.jspecify.annotations.NullMarked;
