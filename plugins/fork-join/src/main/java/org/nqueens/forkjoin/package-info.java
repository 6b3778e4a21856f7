/** The bitmask search on all cores. */
@NullMarked
package org.nqueens.forkjoin;

import org.jspecify.annotations.NullMarked;
