/** Letters to authors, and reports on a class. */
@NullMarked
package org.nqueens.grading.report;

import org.jspecify.annotations.NullMarked;
