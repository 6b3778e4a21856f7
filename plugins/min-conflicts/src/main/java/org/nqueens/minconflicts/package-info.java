/** Seeded local search. */
@NullMarked
package org.nqueens.minconflicts;

import org.jspecify.annotations.NullMarked;
