package org.nqueens.cli;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.CommandWords;
import org.nqueens.formats.output.Output;
import org.nqueens.grading.report.CheckFormat;
import picocli.CommandLine.Option;

/** Where a command's result goes, and the format that follows from the file's name. */
final class OutputOption {

    private static final Map<String, String> FORMAT_OF_EXTENSION = Map.ofEntries(
            Map.entry("json", "json"),
            Map.entry("svg", "svg"),
            Map.entry("xml", "junit"),
            Map.entry("csv", "csv"),
            Map.entry("md", "markdown"),
            Map.entry("markdown", "markdown"),
            Map.entry("html", "html"),
            Map.entry("htm", "html"),
            Map.entry("grid", "grid"),
            Map.entry("columns", "columns"));

    /** The programs that open these cannot read text. */
    private static final Set<String> NOT_TEXT = Set.of("xlsx", "xls", "ods", "docx", "pdf", "png", "jpg");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file, in the format that its extension names.")
    @Nullable
    Path file;

    Output open(Terminal terminal, Collection<Path> inputs) {
        if (file == null || file.toString().equals("-")) {
            return terminal.out();
        }
        if (NOT_TEXT.contains(extension())) {
            throw new BadInput("no command writes ." + extension() + " files; for a spreadsheet, write a .csv file");
        }
        return Output.to(file, inputs);
    }

    /** Returns the format that was named, or else the one of the file's extension, or else the usual one. */
    <F extends Enum<F>> F format(@Nullable String named, F usual) {
        F[] formats = usual.getDeclaringClass().getEnumConstants();
        if (named != null) {
            return CommandWords.constant("format", named, formats);
        }
        String implied = FORMAT_OF_EXTENSION.get(extension());
        return implied == null || (implied.equals("junit") && !(usual instanceof CheckFormat))
                ? usual
                : CommandWords.constant("format", implied, formats);
    }

    private String extension() {
        String name = String.valueOf(file).toLowerCase(Locale.ROOT);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }
}
