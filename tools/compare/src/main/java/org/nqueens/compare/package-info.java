/** Races contestants: {@link org.nqueens.compare.Race} verifies each answer, and only then has it timed. */
@NullMarked
package org.nqueens.compare;

import org.jspecify.annotations.NullMarked;
