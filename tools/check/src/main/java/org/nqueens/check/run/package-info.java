/** Builds submissions and runs them in child processes. */
@NullMarked
package org.nqueens.check.run;

import org.jspecify.annotations.NullMarked;
