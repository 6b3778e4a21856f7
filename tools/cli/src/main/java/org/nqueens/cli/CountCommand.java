package org.nqueens.cli;

import java.util.List;
import org.nqueens.api.Counter;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.runner.Question;
import org.nqueens.runner.Unfinished;
import org.nqueens.runner.output.Output;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Print the number of solutions.",
        footerHeading = "%nExamples:%n",
        footer = {"  nqueens count 12", "  nqueens count 12 --queen 0,3 -a functional"})
final class CountCommand implements Subcommand {

    @Mixin
    PuzzleOptions puzzleOptions = new PuzzleOptions();

    @Mixin
    RunOptions runOptions = new RunOptions();

    @Mixin
    OutputOption outputOption = new OutputOption();

    @Override
    public int run(Terminal terminal) {
        Puzzle puzzle = puzzleOptions.read();
        Counter counter = (Counter) runOptions.algorithm(Question.COUNT, puzzle, terminal);
        try (Output output = outputOption.open(terminal, List.of())) {
            Outcome<Long> outcome = runOptions.run(puzzle, terminal).count(counter);
            if (!outcome.isAnswered()) {
                throw Unfinished.because(outcome.status(), "the count is unfinished");
            }
            output.write(outcome.value() + "\n");
            output.finish();
        }
        return ExitCode.ANSWERED;
    }
}
