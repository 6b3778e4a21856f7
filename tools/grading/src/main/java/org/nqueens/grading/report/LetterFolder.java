package org.nqueens.grading.report;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.formats.output.Output;
import org.nqueens.programs.Source;
import org.nqueens.programs.Submission;

/** A folder with a file for each submission, to hand back to its author. */
public final class LetterFolder {
    private final Path folder;
    private final List<Path> inputs;
    private final Set<String> taken = new HashSet<>();

    /** Makes the folder, so that a bad one is refused before any work is done. No letter may replace an input. */
    public LetterFolder(Path folder, List<Path> inputs) {
        this.folder = folder;
        this.inputs = inputs;
        try {
            Output.to(Files.createDirectories(folder).resolve(".probe"), List.of())
                    .close();
        } catch (IOException e) {
            throw BadInput.cannot("make the folder", folder, e);
        }
    }

    /** Writes a letter, and beside it the page that shows its first mistake, if there is one. */
    public void write(Submission submission, String letter, @Nullable String page) {
        String plain = submission.name().replaceAll("^[.-]|[^\\p{L}\\p{M}\\p{N}._ '’\\u200C\\u200D-]", "_");
        // Windows can write any letter whatever the locale. Elsewhere a file's name holds 255 bytes.
        String base = Text.shorten(File.separatorChar == '\\' ? plain : Source.safeName(plain), 80);
        String name = base;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = base + "-" + copy;
        }
        String pointer = "  The page " + name + ".html, beside this letter, shows its first mistake.\n";
        if (page != null) {
            write(name + ".html", page);
        } else if (Output.startOf(folder.resolve(name + ".txt"), 1 << 20).endsWith(pointer)) {
            folder.resolve(name + ".html").toFile().delete(); // it went with the letter that this one replaces
        }
        write(name + ".txt", page == null ? letter : letter + pointer);
    }

    private void write(String name, String text) {
        try (Output file = Output.to(folder.resolve(name), inputs)) {
            file.write(text);
            file.finish();
        }
    }
}
