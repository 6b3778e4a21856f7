package org.nqueens.programs.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nqueens.programs.Build;
import org.nqueens.programs.Crash;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.process.Execution;

/**
 * Work that the suite does in a child JVM, because it runs other people's code. A job is a record. It goes to the
 * child's stdin as JSON, and its result comes back as any harness's does.
 *
 * @param <R> the result, which JSON must be able to hold
 */
public interface JavaJob<R> {
    /** What the jar's manifest allows the parent, so that an algorithm runs the same in a child. */
    String MAY_LOAD_MODULES = "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED";

    /** Does the work, in the child. */
    R call() throws Exception;

    /** How a job ended. The value is null if the child crashed or reached a limit first. */
    record Result<R>(
            @Nullable R value,
            Execution.Ending ending,
            @Nullable Crash crash) {}

    default Result<R> runIn(ChildProcess child, Class<R> resultType) throws IOException {
        List<String> command = Build.command(
                java(Javac.ownClassPath()),
                MAY_LOAD_MODULES,
                JavaJob.class.getName(),
                getClass().getName());
        Execution run = child.run(command, ChildProcess.Input.of(new Gson().toJson(this)));
        R value = run.returned().isEmpty()
                ? null
                : new Gson().fromJson(run.returned().get(0), resultType);
        return new Result<>(
                value, run.ending(), new JavaLanguage().crashIn(run.err()).orElse(null));
    }

    /** Returns the start of a command that runs Java within the limits, and writes nothing outside its folder. */
    static List<String> java(String classPath) {
        return List.of(
                ChildProcess.JAVA,
                "-Xms32m", // touching fresh memory is slow, and would be timed
                "-Xmx1g",
                "-Xss64m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=.",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8",
                "-cp",
                classPath);
    }

    /** Throws away what is printed, since an algorithm's debugging output would be repeated thousands of times. */
    static void silence() {
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    }

    static void main(String[] args) throws Exception {
        silence();
        JavaJob<?> job =
                (JavaJob<?>) new Gson().fromJson(new InputStreamReader(System.in, UTF_8), Class.forName(args[0]));
        Files.writeString(
                Path.of(System.getenv(ChildProcess.REPLIES)), new Gson().toJson(Map.of("returned", job.call())) + "\n");
        System.exit(0); // even if it left threads running
    }
}
