/**
 * Judges anyone's solver. {@link org.nqueens.check.Checker} builds a submission, finds out how to call it, and has a
 * {@link org.nqueens.check.Judge} compare its answers with the truth.
 */
@NullMarked
package org.nqueens.check;

import org.jspecify.annotations.NullMarked;
