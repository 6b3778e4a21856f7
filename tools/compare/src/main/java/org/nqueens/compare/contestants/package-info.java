/** Who takes part, and how one run of each is verified and timed. */
@NullMarked
package org.nqueens.compare.contestants;

import org.jspecify.annotations.NullMarked;
