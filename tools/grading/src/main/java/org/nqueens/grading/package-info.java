/** Takes a whole class through its checks. */
@NullMarked
package org.nqueens.grading;

import org.jspecify.annotations.NullMarked;
