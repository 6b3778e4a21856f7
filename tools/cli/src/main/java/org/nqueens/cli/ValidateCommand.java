package org.nqueens.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Solver;
import org.nqueens.engine.Task;
import org.nqueens.engine.Validation;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.CommandWords;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.puzzles.PuzzleArgument;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Tell whether boards are solutions. Exits with 1 if one is not.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nqueens solve 8 | nqueens validate --complete",
            "  echo 2 4 1 3 | nqueens validate",
            "  nqueens validate boards.json --puzzle examples/puzzles/keyhole.txt"
        })
final class ValidateCommand implements Subcommand {

    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "Boards as grids, lists of columns, pairs or JSON. Default: stdin.")
    String file = "-";

    @Option(names = "--puzzle", paramLabel = "PUZZLE", description = "Hold the boards to this size or puzzle file.")
    @Nullable
    String puzzleSource;

    @Option(names = "--complete", description = "Also check that no solution is missing.")
    boolean complete;

    @Mixin
    RunOptions runOptions = new RunOptions();

    @Override
    public int run(Terminal terminal) {
        if (file.equals("-") && "-".equals(puzzleSource)) {
            throw new BadInput("the boards and the puzzle cannot both come from stdin");
        }
        Puzzle given = puzzleSource == null ? null : PuzzleArgument.read(puzzleSource, terminal.in(), terminal::note);
        Validation validation;
        try (InputStream in = file.equals("-") ? terminal.in() : Files.newInputStream(CommandWords.path(file))) {
            validation = Validation.of(in, given, terminal::isInterrupted);
        } catch (IOException e) {
            throw BadInput.cannot("read", file, e);
        }
        Puzzle puzzle = validation.puzzle().orElse(null);
        if (complete && puzzle != null) {
            validation.checkComplete(
                    runOptions.run(puzzle, terminal), (Solver) runOptions.algorithm(Task.SOLVE, puzzle, terminal));
        }
        terminal.print(validation.report());
        return validation.foundFault() ? ExitCode.NEGATIVE_VERDICT : ExitCode.ANSWERED;
    }
}
