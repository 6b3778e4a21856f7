/** Knuth's Algorithm X, on dancing links. */
@NullMarked
package org.nqueens.dancinglinks;

import org.jspecify.annotations.NullMarked;
