package org.nqueens.programs;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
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
     * @param harness the command that calls it for each size that is added to its end
     * @param javaMethod where it is, if it is Java
     */
    public record Entry(
            String name, List<String> harness, @Nullable JavaMethod javaMethod) {
        private static final Pattern WELL_KNOWN = Pattern.compile("(?i)(solve_?|total_?)?N_?Queens?");
        private static final Pattern PROMISING = Pattern.compile(
                "(?i)queen|sol|count|total|enumerate|find|search|place|run|climb|anneal|conflicts|genetic");
        private static final Pattern HELPER = Pattern.compile(
                "(?i)^_*(init|creat|rand|gen(?!etic)|print|make|new|build|draw|show|display|set|is|check|remove|add|clear|reset)|fact|fib");

        public String simpleName() {
            return name.substring(name.lastIndexOf('.') + 1);
        }

        /** Tells whether LeetCode or GeeksforGeeks asks for a function of this name. */
        public boolean isWellKnown() {
            return WELL_KNOWN.matcher(simpleName()).matches();
        }

        /** Tells whether such a site also says what it returns, and calls it many times in one process. */
        public boolean isExercise() {
            return List.of("solveNQueens", "totalNQueens", "nQueen").contains(simpleName());
        }

        /** Ranks how likely the name is to be that of a solver, from 0 for well known to 3 for a helper. */
        public int rank() {
            return isWellKnown()
                    ? 0
                    : HELPER.matcher(simpleName()).find()
                            ? 3
                            : PROMISING.matcher(simpleName()).find() ? 1 : 2;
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
