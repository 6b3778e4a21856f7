/** Backjumping and backmarking: searches that learn from the checks that they have made. */
@NullMarked
package org.nqueens.lookback;

import org.jspecify.annotations.NullMarked;
