/** Records what the user asks to watch, and writes a log or a page of it. */
@NullMarked
package org.nqueens.trace;

import org.jspecify.annotations.NullMarked;
