/**
 * The N-Queens problem and the questions asked of it.
 *
 * <p>A {@link org.nqueens.api.Puzzle} is a board size with optional fixed queens and blocked squares. A
 * {@link org.nqueens.api.Finder} gives one solution, a {@link org.nqueens.api.Counter} says how many there are, and a
 * {@link org.nqueens.api.Solver} gives them all. An {@link org.nqueens.api.Estimator} guesses how many there are.
 * An algorithm reports to a {@link org.nqueens.api.Search}; a caller starts it with a {@link org.nqueens.api.Run}.
 *
 * <p>Coordinates are zero-based, row first.
 */
@NullMarked
package org.nqueens.api;

import org.jspecify.annotations.NullMarked;
