/** Knuth's estimate of the number of solutions, with guided choices. */
@NullMarked
package org.nqueens.randomprobing;

import org.jspecify.annotations.NullMarked;
