/** Forward checking and arc consistency: searches that prune the rows still to come. */
@NullMarked
package org.nqueens.lookahead;

import org.jspecify.annotations.NullMarked;
