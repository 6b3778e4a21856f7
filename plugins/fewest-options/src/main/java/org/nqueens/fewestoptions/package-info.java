/** Forward checking, branching on the line with the fewest open squares. */
@NullMarked
package org.nqueens.fewestoptions;

import org.jspecify.annotations.NullMarked;
