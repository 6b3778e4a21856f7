package org.nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** The packaged program, run as a process of its own. */
final class Jar {

    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final Path FILE = Path.of("target/nqueens.jar").toAbsolutePath();

    private Jar() {}

    static ProcessBuilder command(String line, Object... moreWords) {
        ProcessBuilder builder = new ProcessBuilder(JAVA, "-jar", FILE.toString());
        builder.command().addAll(Result.words(line, moreWords));
        return builder;
    }

    static Result run(ProcessBuilder builder) throws Exception {
        return finish(builder.start());
    }

    static Result finish(Process process) throws Exception {
        try {
            process.getOutputStream().close();
            Future<String> out = drain(process.getInputStream());
            Future<String> err = drain(process.getErrorStream());
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("the process ended")
                    .isTrue();
            return new Result(process.exitValue(), out.get(), err.get());
        } finally {
            process.destroyForcibly();
        }
    }

    /** Asks a process to stop, by the path that Ctrl-C takes. SIGINT itself is ignored in a background build. */
    static void terminate(Process process) {
        assertThat(process.toHandle().destroy()).isTrue();
    }

    private static Future<String> drain(InputStream stream) {
        FutureTask<String> text = new FutureTask<>(() -> new String(stream.readAllBytes(), UTF_8));
        new Thread(text).start();
        return text;
    }
}
