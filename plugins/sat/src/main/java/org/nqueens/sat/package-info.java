/** A CNF encoding, on the Sat4j solver. */
@NullMarked
package org.nqueens.sat;

import org.jspecify.annotations.NullMarked;
