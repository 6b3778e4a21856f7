package org.nqueens.check.run;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A submission that is ready to run, and what might be called in it. */
public final class Build {

    /** A submission cannot be run, through its own fault or not. */
    public static final class Failure extends Exception {
        private final boolean authorsFault;

        Failure(boolean authorsFault, String message) {
            super(message);
            this.authorsFault = authorsFault;
        }

        static Failure missing(String tool) {
            return new Failure(false, tool + " is not installed here; that is no fault of the submission");
        }

        public boolean isAuthorsFault() {
            return authorsFault;
        }
    }

    /**
     * A function that takes one integer.
     *
     * @param certain whether its name and shape are those of a well-known exercise, so that it cannot be a helper
     */
    public record Entry(String name, boolean certain, Program program) {}

    static final Pattern WELL_KNOWN_LISTER = Pattern.compile("(?i)solve_?N_?Queens|n_?Queens?");
    static final Pattern WELL_KNOWN_COUNTER = Pattern.compile("(?i)total_?N_?Queens");
    static final Pattern PROMISING = Pattern.compile("(?i).*(queen|sol|count|total|enumerate|find|place|run).*");

    private static final Pattern READS_ARGUMENTS =
            Pattern.compile("\\bargv\\s*\\[\\s*\\d|sys\\.argv|argparse|\\bargs?\\s*(\\[\\s*\\d|\\.length)");
    private static final Pattern READS_STDIN =
            Pattern.compile("System\\.in|\\b(cin|scanf|stdin|readln)\\b|\\binput\\s*\\(");

    final List<Entry> entries = new ArrayList<>(); // likeliest first
    List<String> main = List.of(); // the command that runs it whole, if it can be

    @Nullable
    Path plugin; // its classes, if it implements the API

    final String code;

    Build(String code) {
        this.code = code;
    }

    /** Takes a shell command.  */
    public static Build ofCommand(String command) {
        Build build = new Build(command);
        build.main = File.separatorChar == '\\' ? List.of("cmd", "/c", command) : List.of("sh", "-c", command);
        return build;
    }

    public List<Entry> entries() {
        return entries;
    }

    public Optional<Path> plugin() {
        return Optional.ofNullable(plugin);
    }

    public String code() {
        return code;
    }

    public boolean hasMain() {
        return !main.isEmpty();
    }

    /** Tells whether the source shows any sign of reading n. */
    public boolean seemsToTakeInput() {
        return READS_ARGUMENTS.matcher(code).find()
                || READS_STDIN.matcher(code).find()
                || main.toString().contains("{n}");
    }

    /** Returns the ways that n might reach the whole program, likeliest first. */
    public List<Program> waysToPassSize(@Nullable String stdin) {
        IntFunction<List<String>> filledIn = size ->
                main.stream().map(word -> word.replace("{n}", "" + size)).toList();
        if (stdin != null) {
            return List.of(new Program("stdin as given", false, filledIn, stdin, null));
        }
        if (main.toString().contains("{n}")) {
            return List.of(new Program("n in the command", false, filledIn, "", null));
        }
        List<Program> ways = new ArrayList<>(List.of(
                new Program("n on stdin", false, filledIn, "{n}\n", null),
                new Program("a count of tests, then n, on stdin", false, filledIn, "1\n{n}\n", null)));
        boolean stdinFirst = READS_STDIN.matcher(code).find()
                && !READS_ARGUMENTS.matcher(code).find();
        ways.add(
                stdinFirst ? ways.size() : 0,
                new Program("n as an argument", false, size -> Program.with(main, size), "", null));
        return ways;
    }
}
