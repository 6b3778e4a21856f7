package org.nqueens.cli;

import java.util.List;
import org.nqueens.engine.generate.Generator;
import org.nqueens.engine.settings.Spec;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.output.Output;
import org.nqueens.formats.puzzles.PuzzleFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Print a random puzzle as a grid. It may have no solution.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nqueens generate completion:n=20,queens=10 --seed 3 -o puzzle.txt",
            "  nqueens generate diagonals:n=15,excluded=11 | nqueens find -",
            "  nqueens generate blocked:n=12,blocks=100,open=2"
        })
final class GenerateCommand implements Subcommand {

    private enum Format {
        GRID
    }

    @Parameters(
            paramLabel = "GENERATOR",
            description = "completion:n=N,queens=K, blocked:n=N,blocks=K or diagonals:n=N,excluded=K. "
                    + "The last two leave 4 squares open in each row and column, or as many as open=M says.")
    String generator = "";

    @Option(
            names = "--seed",
            paramLabel = "S",
            converter = Converters.ToSeed.class,
            description = "The same seed gives the same puzzle. Default: 0.")
    long seed;

    @Mixin
    OutputOption outputOption = new OutputOption();

    @Override
    public int run(Terminal terminal) {
        Generator chosen = new Generator(Spec.parse(generator));
        outputOption.format(null, Format.GRID); // refuses a file whose extension promises another format
        try (Output output = outputOption.open(terminal, List.of())) {
            output.write(PuzzleFile.grid(chosen.puzzle(seed)));
            output.finish();
        }
        return ExitCode.ANSWERED;
    }
}
