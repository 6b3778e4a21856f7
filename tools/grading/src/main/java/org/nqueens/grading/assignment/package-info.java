/** An assignment file, and the marks that a submission gets under it. */
@NullMarked
package org.nqueens.grading.assignment;

import org.jspecify.annotations.NullMarked;
