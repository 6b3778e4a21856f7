package org.nqueens.check.run;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nqueens.runner.output.Template;
import org.nqueens.runner.plugins.Source;

/** Checks a Python file's syntax and finds its entry points, by way of {@code harness.py}. */
final class PythonBuilder {

    private PythonBuilder() {}

    /** Takes sources that are already in the sandbox's folder, under their own names. */
    static Build build(List<Source> sources, Sandbox sandbox) throws IOException, Build.Failure {
        String python = Stream.of("python3", "python")
                .filter(Sandbox::isInstalled)
                .findFirst()
                .orElseThrow(() -> Build.Failure.missing("python3"));
        Source source = Collections.min(sources, Comparator.comparingInt(PythonBuilder::rank));
        Files.writeString(
                sandbox.folder().resolve(".harness.py"),
                Template.fill(PythonBuilder.class, "harness.py", Map.of("mark", Program.MARK)));
        List<String> harness = List.of(python, "-I", "-B", "-X", "utf8", ".harness.py", source.name());
        Execution listing = sandbox.withTimeout(Duration.ofMinutes(1)).run(Program.with(harness, "list"), "");
        if (!listing.succeeded()) {
            throw new Build.Failure(
                    listing.err().contains("line "), listing.err().strip());
        }
        Build build = new Build(source.text().replaceAll("#.*", ""));
        for (String line : listing.out().lines().toList()) {
            if (line.equals("main")) {
                build.main = Program.with(harness, "main");
                continue;
            }
            String[] fields = line.split(" ", -1); // the statement's number, its class or nothing, and the function
            String name = fields[1].isEmpty() ? fields[2] : fields[1] + "." + fields[2];
            boolean certain = fields[1].startsWith("Solution")
                    && Stream.of(Build.WELL_KNOWN_LISTER, Build.WELL_KNOWN_COUNTER)
                            .anyMatch(known -> known.matcher(fields[2]).matches());
            build.entries.add(new Build.Entry(
                    name,
                    certain,
                    Program.function(name + "(n)", Program.with(harness, "call", fields[0], fields[2]), null)));
        }
        build.entries.sort(Comparator.comparing(entry ->
                !Build.PROMISING.matcher(entry.name().replaceFirst(".*\\.", "")).matches()));
        return build;
    }

    /** Of several files, prefers the one that runs the others. */
    private static int rank(Source source) {
        return source.name().matches(".*main(__)?\\.py")
                ? 0
                : source.name().contains("test")
                        ? 4
                        : source.text().contains("__main__")
                                ? 1
                                : Build.PROMISING.matcher(source.name()).matches() ? 2 : 3;
    }
}
