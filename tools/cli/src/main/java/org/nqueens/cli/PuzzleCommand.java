package org.nqueens.cli;

import picocli.CommandLine.Mixin;

/** A command that runs one algorithm on one puzzle, and needs no argument but the puzzle. */
abstract class PuzzleCommand implements Subcommand {

    @Mixin
    PuzzleOptions puzzleOptions = new PuzzleOptions();

    @Mixin
    RunOptions runOptions = new RunOptions();

    @Override
    public boolean takeAlone(String word) {
        puzzleOptions.source = word;
        return true;
    }
}
