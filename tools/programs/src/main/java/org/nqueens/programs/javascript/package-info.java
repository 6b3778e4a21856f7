/** JavaScript, on Node.js. */
@NullMarked
package org.nqueens.programs.javascript;

import org.jspecify.annotations.NullMarked;
