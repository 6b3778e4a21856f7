/** Decides what to run, runs it, and collects what the judge finds. */
@NullMarked
package org.nqueens.judge;

import org.jspecify.annotations.NullMarked;
