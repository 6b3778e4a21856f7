/** Puts findings, causes and notes into words. */
@NullMarked
package org.nqueens.judge.wording;

import org.jspecify.annotations.NullMarked;
