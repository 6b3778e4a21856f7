/** What every command needs: the algorithms by name, the choice among them, and errors that a user can act on. */
@NullMarked
package org.nqueens.runner;

import org.jspecify.annotations.NullMarked;
