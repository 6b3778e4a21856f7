/** Finds a solution of a large, heavily blocked board by passing messages. */
@NullMarked
package org.nqueens.beliefpropagation;

import org.jspecify.annotations.NullMarked;
