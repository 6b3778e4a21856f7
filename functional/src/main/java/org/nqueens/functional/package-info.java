/** Backtracking as a lazy stream of immutable lists. */
@NullMarked
package org.nqueens.functional;

import org.jspecify.annotations.NullMarked;
