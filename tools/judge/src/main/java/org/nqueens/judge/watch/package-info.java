/** Records a program's search, and joins it to the answer that the program gave. */
@NullMarked
package org.nqueens.judge.watch;

import org.jspecify.annotations.NullMarked;
