package org.nqueens.programs;

import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.nqueens.programs.languages.Languages;
import org.nqueens.programs.process.ChildProcess;

/** A submission that a test has built with the real tools of its language. */
public record Built(Build build) {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    /** Skips the test if a tool is missing, but in the full build, which must have them all. */
    public static void assumeInstalled(String tool) {
        assumeTrue(Boolean.getBoolean("nqueens.full") || ChildProcess.isInstalled(tool), tool + " is not installed");
    }

    public static Built of(Path folder, Source... files) throws IOException, BuildFailure {
        ChildProcess child = new ChildProcess(folder, TIMEOUT, () -> false).inNewFolder();
        Language language = Languages.of(List.of(files)).orElseThrow();
        return new Built(language.build(List.of(files), child, new Language.Options(null, false)));
    }

    /** Returns why some files cannot be built; null if they can. */
    public static BuildFailure failure(Path folder, Source... files) {
        return catchThrowableOfType(BuildFailure.class, () -> of(folder, files));
    }

    /** Runs it whole, with the size on stdin. */
    public Reply run(int size) throws IOException {
        return reply(Invocation.of(Invocation.Way.STDIN, "{n}\n"), size);
    }

    public Reply call(String function, int size) throws IOException {
        return reply(
                Invocation.of(build.functions().stream()
                        .filter(entry -> entry.isNamed(function))
                        .findFirst()
                        .orElseThrow()),
                size);
    }

    private Reply reply(Invocation invocation, int size) throws IOException {
        return invocation.call(build, TIMEOUT, List.of(size), 0).get(0);
    }
}
