package org.nqueens.programs;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.programs.process.ChildProcess;

/**
 * A submission that is ready to run, and what can be called in it.
 *
 * @param main the command that runs it whole; empty if it has no main
 * @param functions those that take one integer
 * @param algorithms its classes, if it implements the API
 * @param lacksSanitizer whether a bad index may go unnoticed, because this machine cannot check for one
 */
public record Build(
        Language language,
        ChildProcess child,
        SourceHints hints,
        List<String> main,
        List<Entry> functions,
        @Nullable Path algorithms,
        boolean lacksSanitizer) {
    public static Build of(
            Language language, ChildProcess child, SourceHints hints, List<String> main, List<Entry> functions) {
        return new Build(language, child, hints, main, functions, null, false);
    }

    /**
     * A function that takes one integer.
     *
     * @param name with its class, if it has one
     * @param harness the command that calls it for each size that is added to its end; empty if it was not built
     * @param javaMethod where it is, if it is Java
     */
    public record Entry(
            String name, List<String> harness, @Nullable JavaMethod javaMethod) {
        public String simpleName() {
            return name.substring(name.lastIndexOf('.') + 1);
        }

        /** Tells whether LeetCode asks for a function of this name. */
        public boolean isLeetCodes() {
            return List.of("solveNQueens", "totalNQueens").contains(simpleName());
        }

        public boolean isNamed(String wanted) {
            return ("." + name).endsWith("." + wanted);
        }
    }

    /** A method that takes n, in a jar or a folder of classes. */
    public record JavaMethod(String classes, String className, String name) {}

    public static List<String> command(List<String> start, Object... more) {
        return Stream.concat(start.stream(), Stream.of(more).map(String::valueOf))
                .toList();
    }
}
