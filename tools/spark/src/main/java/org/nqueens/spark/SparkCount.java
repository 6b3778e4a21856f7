package org.nqueens.spark;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.count.Count;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.CommandWords;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.Text;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.output.Output;
import org.nqueens.formats.puzzles.PuzzleArgument;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The driver's entry point: reads the arguments of {@code nqueens count}, and prints the bare number. */
@Command(
        name = "nqueens-spark.jar",
        description = "Print the number of solutions, counted on a Spark cluster.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  spark-submit --master 'local[4]' nqueens-spark.jar 19",
            "  spark-submit --master URL nqueens-spark.jar 22 --checkpoint 22.checkpoint"
        })
public final class SparkCount {

    @Parameters(paramLabel = "PUZZLE", description = "A board size, a puzzle file, or - for stdin.")
    String source = "";

    @Option(names = "--queen", paramLabel = "R,C", description = "Fix a queen, as count does.")
    List<String> queens = new ArrayList<>();

    @Option(names = "--block", paramLabel = "R,C", description = "Block a square, as count does.")
    List<String> blocks = new ArrayList<>();

    @Option(
            names = {"-a", "--algorithm"},
            paramLabel = "NAME",
            description = "The algorithm to count with. Default: one that suits the puzzle.")
    @Nullable
    String name;

    @Option(names = "--unique", description = "Count up to symmetry.")
    boolean unique;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Save progress on the driver, and resume from it.")
    @Nullable
    String checkpoint;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private SparkCount() {}

    /**
     * In cluster mode the driver runs inside YARN's application master, which takes a return for success and an exception
     * for failure, and misreports an exit. In client mode the exit code is spark-submit's own.
     */
    public static void main(String[] args) {
        int code = run(args);
        if (code == ExitCode.ANSWERED) {
            return;
        }
        if ("cluster".equals(System.getProperty("spark.submit.deployMode"))) {
            throw new IllegalStateException("nqueens failed with code " + code + "; the driver's stderr says why");
        }
        System.exit(code);
    }

    private static int run(String[] args) {
        SparkCount command = new SparkCount();
        CommandLine parser = new CommandLine(command).setExpandAtFiles(false);
        try (Output output = Output.standard(new FileOutputStream(FileDescriptor.out))) {
            parser.parseArgs(args);
            output.write(command.help ? parser.getUsageMessage(CommandLine.Help.Ansi.OFF) : command.count() + "\n");
            output.finish();
            return ExitCode.ANSWERED;
        } catch (Output.ClosedPipe e) {
            return ExitCode.ANSWERED;
        } catch (ParameterException | BadInput | Unfinished e) {
            note(String.valueOf(e.getMessage()));
            return e instanceof Unfinished ? ExitCode.UNFINISHED : ExitCode.BAD_INPUT;
        }
    }

    private long count() {
        Puzzle puzzle =
                PuzzleArgument.constrain(PuzzleArgument.read(source, System.in, SparkCount::note), queens, blocks);

        Path file = checkpoint == null ? null : CommandWords.path(checkpoint);
        return new Count(Catalog.installed(), name, puzzle, unique, file)
                .total(() -> Run.of(puzzle), progress -> ClusterCount.run(progress, SparkCount::note));
    }

    private static void note(String message) {
        System.err.println("nqueens: " + Text.printableLines(message));
    }
}
