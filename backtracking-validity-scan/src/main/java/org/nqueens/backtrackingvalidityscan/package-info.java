/** Backtracking with a scan of the placed queens. */
@NullMarked
package org.nqueens.backtrackingvalidityscan;

import org.jspecify.annotations.NullMarked;
