package org.nqueens.cli;

import org.nqueens.formats.ExitCode;

/** A command whose options picocli has filled in. */
interface Subcommand {

    /** Does the work, and returns an {@link ExitCode}. */
    int run(Terminal terminal);
}
