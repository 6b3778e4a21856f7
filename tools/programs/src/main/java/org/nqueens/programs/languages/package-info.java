/** The list of languages, the choice among them, and the command that stands in for any other. */
@NullMarked
package org.nqueens.programs.languages;

import org.jspecify.annotations.NullMarked;
