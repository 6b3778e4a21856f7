package org.nqueens.programs;

import java.util.List;
import java.util.stream.Stream;
import org.nqueens.programs.process.ChildProcess;

/** A submission cannot be run. The message is the detail that goes with the reason, such as a name or some errors. */
public final class BuildFailure extends Exception {
    /** Only the first of these is the author's fault. */
    public enum Reason {
        COMPILE_ERRORS,
        TOOL_MISSING,
        TOOL_BROKEN,
        PACKAGE_MISSING,

        COMPILER_STOPPED,
        OTHER_LANGUAGE,
        NO_SOURCE,
        EMPTY_SOURCE,
        TOO_MANY_FILES,
        SEVERAL_PROGRAMS,
        UNREADABLE_FILE
    }

    private final Reason reason;

    public BuildFailure(Reason reason, String detail) {
        super(detail);
        this.reason = reason;
    }

    /** Reports a compiler's errors, and which compiler it was, since another version may take the program. */
    public static BuildFailure ofCompiler(String compiler, String errors) {
        return new BuildFailure(Reason.COMPILE_ERRORS, errors.stripTrailing() + "\nThe compiler was " + compiler + ".");
    }

    public Reason reason() {
        return reason;
    }

    public String detail() {
        return String.valueOf(getMessage());
    }

    /** Returns those of some programs that are installed, which must be at least one. */
    public static List<String> installed(String... programs) throws BuildFailure {
        List<String> installed =
                Stream.of(programs).filter(ChildProcess::isInstalled).toList();
        if (installed.isEmpty()) {
            throw new BuildFailure(Reason.TOOL_MISSING, programs[0]);
        }
        return installed;
    }
}
