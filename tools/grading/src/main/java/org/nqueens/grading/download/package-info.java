/** A class as Canvas, Moodle or a zip delivers it. */
@NullMarked
package org.nqueens.grading.download;

import org.jspecify.annotations.NullMarked;
