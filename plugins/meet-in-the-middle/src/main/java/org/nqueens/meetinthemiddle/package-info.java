/** Counts by joining the top halves of boards to the bottom halves. docs/meet-in-the-middle.md explains the idea. */
@NullMarked
package org.nqueens.meetinthemiddle;

import org.jspecify.annotations.NullMarked;
