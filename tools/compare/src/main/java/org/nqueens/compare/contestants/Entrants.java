package org.nqueens.compare.contestants;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.nqueens.formats.CommandWords;
import org.nqueens.judge.Requirements;
import org.nqueens.programs.Submission;

/**
 * Who takes part in a race or an experiment, as the user wrote it.
 *
 * @param names algorithms, files and folders, perhaps with settings; with no commands either, the core solvers and the
 *     plug-ins take part
 * @param single whether a folder is one submission
 * @param trust whether a folder of submissions may run with the user's rights
 * @param requirements how to check and call submissions
 */
public record Entrants(
        List<String> names,
        List<String> commands,
        List<Path> plugins,
        boolean single,
        boolean trust,
        Requirements requirements) {

    boolean namesNobody() {
        return names.isEmpty() && commands.isEmpty();
    }

    /** Returns a name without its settings. A file may have a colon in its own name. */
    static String withoutSettings(String name) {
        return new File(name).exists() ? name : name.replaceFirst("(?<=.):[^/\\\\]*$", "");
    }

    /** Returns the files that may be read, so that no result is written over one. */
    public List<Path> files() {
        return Submission.filesIn(Stream.concat(
                        plugins.stream(),
                        names.stream().map(Entrants::withoutSettings).map(CommandWords::path))
                .toList());
    }
}
