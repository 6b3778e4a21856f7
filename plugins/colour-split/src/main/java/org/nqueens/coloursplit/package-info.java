/** Counts by placing the queens of the white squares and those of the black squares apart. */
@NullMarked
package org.nqueens.coloursplit;

import org.jspecify.annotations.NullMarked;
