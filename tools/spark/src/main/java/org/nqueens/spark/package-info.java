/** Counts on an Apache Spark cluster, over the same tasks and checkpoints as {@code nqueens count}. */
@NullMarked
package org.nqueens.spark;

import org.jspecify.annotations.NullMarked;
