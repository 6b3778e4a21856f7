/** Generate and test: every permutation of the columns. */
@NullMarked
package org.nqueens.permutations;

import org.jspecify.annotations.NullMarked;
