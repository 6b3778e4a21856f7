/** Backtracking with no recursion. */
@NullMarked
package org.nqueens.explicitstack;

import org.jspecify.annotations.NullMarked;
