package org.nqueens.cli;

import org.nqueens.formats.ExitCode;

/** A command whose options picocli has filled in. */
interface Subcommand {

    /** Does the work, and returns an {@link ExitCode}. */
    int run(Terminal terminal);

    /** Takes the only word after the command's name, if it can do that without the parser. */
    default boolean takeAlone(String word) {
        return false;
    }
}
