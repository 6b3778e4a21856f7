/** Compiles and loads Java code that users bring. */
@NullMarked
package org.nqueens.runner.plugins;

import org.jspecify.annotations.NullMarked;
