/** Long counts: one mechanism of numbered parts behind threads, progress, checkpoints and clusters. */
@NullMarked
package org.nqueens.runner.count;

import org.jspecify.annotations.NullMarked;
