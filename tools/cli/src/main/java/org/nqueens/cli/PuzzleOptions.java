package org.nqueens.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.nqueens.api.Puzzle;
import org.nqueens.formats.puzzles.PuzzleArgument;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The puzzle that a command is asked about. */
final class PuzzleOptions {

    @Parameters(paramLabel = "PUZZLE", description = "A board size, a puzzle file, or - for stdin.")
    String source = "";

    @Option(names = "--queen", paramLabel = "R,C", description = "Fix a queen; zero-based, row first. Repeatable.")
    List<String> queens = new ArrayList<>();

    @Option(names = "--block", paramLabel = "R,C", description = "Block a square; zero-based, row first. Repeatable.")
    List<String> blocks = new ArrayList<>();

    Puzzle read(Terminal terminal) {
        return PuzzleArgument.constrain(PuzzleArgument.read(source, terminal.in(), terminal::note), queens, blocks);
    }

    List<Path> files() {
        return PuzzleArgument.files(source);
    }
}
