/** Races contestants: {@link org.nqueens.compare.race.Race} verifies each answer, and only then has it timed. */
@NullMarked
package org.nqueens.compare.race;

import org.jspecify.annotations.NullMarked;
