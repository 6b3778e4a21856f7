package org.nqueens.cli;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.CommandWords;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.Template;
import org.nqueens.formats.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write a file in which to start an algorithm of your own.",
        footerHeading = "%nExamples:%n",
        footer = {"  nqueens new solver my-fast", "  nqueens new finder Tabu"})
final class NewCommand implements Subcommand {

    private enum Kind {
        SOLVER,
        FINDER,
        COUNTER,
        ESTIMATOR
    }

    @Parameters(index = "0", paramLabel = "KIND", description = "solver, finder, counter or estimator.")
    String kind = "";

    @Parameters(
            index = "1",
            paramLabel = "NAME",
            description = "Its name: my-fast and MyFast both give MyFastSolver.java.")
    String name = "";

    @Override
    public int run(Terminal terminal) {
        String type = inCamelCase(Text.id(CommandWords.constant("kind", kind, Kind.values())));
        if (!name.matches("[A-Za-z][A-Za-z0-9-]*")) {
            throw new BadInput(
                    "the name " + Text.quote(name) + " must be a letter, and then letters, digits or hyphens");
        }
        String className = inCamelCase(name).replaceFirst("(?<=.)" + type + "$", "") + type;
        Path file = Path.of(className + ".java");
        try {
            Files.writeString(
                    file,
                    Template.fill(NewCommand.class, type + ".java.txt", Map.of("name", className)),
                    StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            throw new BadInput(file + " exists already; choose another name", e);
        } catch (IOException e) {
            throw BadInput.cannot("write", file, e);
        }
        terminal.print("Wrote " + file + ". Fill in its method, and then run: nqueens check " + file + "\n");
        return ExitCode.ANSWERED;
    }

    private static String inCamelCase(String words) {
        return Pattern.compile("(?:^|-+)(\\w?)")
                .matcher(words)
                .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT));
    }
}
