package org.nqueens.programs;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.nqueens.programs.process.ChildProcess;

/** All that the suite knows of one programming language. */
public interface Language {
    String name();

    /** Returns the extensions of its source files, as in {@code cc|cpp}. */
    String extensions();

    /** Returns a program that prints 92. It is run to prove the toolchain before a submission is blamed. */
    Source knownGood();

    /** Tells whether a file seems to be a program of its own, and not a part of the others in its language. */
    default boolean startsAProgram(Source file, List<Source> others) {
        Pattern imported = Pattern.compile("(?m)(^\\h*(import|from)\\h|\\b(require|import)\\().*\\b"
                + Pattern.quote(FilenameUtils.getBaseName(file.name())) + "\\b");
        return others.stream().noneMatch(other -> imported.matcher(other.text()).find());
    }

    /** Tells whether two of its files cannot be built together, as two drafts of one program often cannot. */
    default boolean clash(Source one, Source other) {
        return false;
    }

    /** Builds a submission's files, of any language, in the child's own empty folder. It starts at the first. */
    Build build(List<Source> files, ChildProcess child, Options options) throws IOException, BuildFailure;

    /** Recognises this language's report of an error in what a program wrote to stderr. */
    Optional<Crash> crashIn(String stderr);

    /** Returns a build that sends back its recursive calls, or else its lines, when asked to, if this language can make one. */
    default Optional<Build> forRecording(Build build, boolean ofLines) throws IOException {
        return Optional.empty();
    }

    /** Tells whether a build that is not for timing runs slower, because it checks more. */
    default boolean hasSlowChecks() {
        return false;
    }

    default List<Source> ownFiles(List<Source> files) {
        return files.stream().filter(file -> file.hasExtension(extensions())).toList();
    }

    /**
     * What a build is for.
     *
     * @param entry the function that the user named
     * @param forTiming whether to leave out checks that cost time
     */
    record Options(@Nullable String entry, boolean forTiming) {}
}
