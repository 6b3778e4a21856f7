/** Records the steps of a real search, and writes them as a log, as JSON or as a page to step through. */
@NullMarked
package org.nqueens.trace;

import org.jspecify.annotations.NullMarked;
