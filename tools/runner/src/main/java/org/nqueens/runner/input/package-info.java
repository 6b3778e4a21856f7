/** Reads puzzles and boards from files as people save and type them. */
@NullMarked
package org.nqueens.runner.input;

import org.jspecify.annotations.NullMarked;
