/** Boards as text and pictures. */
@NullMarked
package org.nqueens.runner.boards;

import org.jspecify.annotations.NullMarked;
