/** Python, and notebooks. */
@NullMarked
package org.nqueens.programs.python;

import org.jspecify.annotations.NullMarked;
