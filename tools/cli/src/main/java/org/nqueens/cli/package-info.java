/** The {@code nqueens} command. Each subcommand parses its options, calls a tool and prints the result. */
@NullMarked
package org.nqueens.cli;

import org.jspecify.annotations.NullMarked;
