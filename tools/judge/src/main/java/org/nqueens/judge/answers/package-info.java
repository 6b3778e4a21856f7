/** The judge: pure functions from what a program gave to findings. */
@NullMarked
package org.nqueens.judge.answers;

import org.jspecify.annotations.NullMarked;
