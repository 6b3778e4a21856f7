package org.nqueens.cli;

import java.util.Optional;
import org.nqueens.formats.ExitCode;

/** A command whose options picocli has filled in. */
interface Subcommand {

    /** Does the work, and returns an {@link ExitCode}. */
    int run(Terminal terminal);

    /** Returns the puzzle of a command that needs no other argument. */
    default Optional<PuzzleOptions> onlyArgument() {
        return Optional.empty();
    }
}
