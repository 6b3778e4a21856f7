package org.nqueens.cli;

import java.util.List;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.Text;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.WrongAnswer;
import org.nqueens.programs.languages.Languages;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** What a user is told when something is thrown. */
final class Failures {

    private Failures() {}

    static int exitCode(Throwable failure) {
        if (failure instanceof WrongAnswer) {
            return ExitCode.NEGATIVE_VERDICT;
        }
        return failure instanceof BadInput || failure instanceof ParameterException
                ? ExitCode.BAD_INPUT
                : ExitCode.UNFINISHED;
    }

    static String message(Throwable failure) {
        if (failure instanceof BadInput || failure instanceof Unfinished || failure instanceof WrongAnswer) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof ParameterException usage) {
            return usage(usage);
        }
        if (failure instanceof OutOfMemoryError) {
            return Text.format(
                    "out of memory with a heap of %,d MB: %s\nUse fewer threads, or a larger heap, as with JAVA_OPTS=-Xmx8g.",
                    Runtime.getRuntime().maxMemory() >> 20, failure.getMessage());
        }
        StackTraceElement[] frames = failure.getStackTrace();
        return failure + (frames.length == 0 ? "" : " at " + frames[0]) + "\nAdd --debug for the stack trace.";
    }

    private static String usage(ParameterException failure) {
        CommandSpec command = failure.getCommandLine().getCommandSpec();
        String seeHelp = "\nSee '" + command.qualifiedName() + " --help'.";
        if (failure instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String argument = unmatched.getUnmatched().get(0);
            if (unmatched.isUnknownOption()) {
                List<String> options = command.options().stream()
                        .map(CommandLine.Model.OptionSpec::longestName)
                        .toList();
                return message(BadInput.unknown("option", argument, options));
            }
            if (!command.subcommands().isEmpty() && Languages.isSource(argument)) {
                return Text.format(
                        "give a command before the file. To judge it: nqueens check %1$s\nTo watch its search: nqueens trace %1$s -o search.html",
                        Text.forShell(argument));
            }
            return command.subcommands().isEmpty()
                    ? "unexpected argument " + Text.quote(argument) + "." + seeHelp
                    : message(BadInput.unknown(
                            "command", argument, command.subcommands().keySet()));
        }
        if (failure.getCause() instanceof BadInput cause) {
            return (failure.getArgSpec() instanceof CommandLine.Model.OptionSpec option
                            ? option.longestName() + ": "
                            : "")
                    + cause.getMessage();
        }
        return failure.getMessage() + seeHelp;
    }
}
